//! The way from the network to the room.

use crate::app::Event;
use crate::platform::queue::send;
use crate::room::Input;

pub fn report(input: Input) {
    send(Event::Net(input));
}
