//! "The same as last time": the fleet that was last arranged under each of the rules.

use super::state::{Table, Viewer};
use crate::app::context::Context;
use crate::app::store::{Key, Kind};
use crate::codes::fleet::FleetCode;
use crate::codes::rules;
use battaglia_navale::game::Layout;

impl Table {
    pub(super) fn last_fleet(&self, cx: &Context) -> Option<Layout> {
        let code: FleetCode = cx.store.peek(&self.last_fleet_key()?)?;
        code.layout(self.game.rules())
    }

    pub(super) fn remember_fleet(&self, layout: &Layout, cx: &mut Context) {
        if let Some(key) = self.last_fleet_key() {
            cx.store.save(&key, &FleetCode::of(layout));
        }
    }

    /// Between two at one screen there is none, as it would show one player the other's fleet.
    fn last_fleet_key(&self) -> Option<Key> {
        let is_alone = matches!(self.viewer, Viewer::Player(_));
        is_alone.then(|| Kind::LastFleet.key_for(rules::name(self.game.rules())))
    }
}
