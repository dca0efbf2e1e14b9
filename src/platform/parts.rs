//! The ways into the parts of the page that are downloaded later.
//!
//! The bundler moves whatever only a `#[wasm_split]` function can reach into a module of its own.
//! The attribute makes the function `async`: a call first has web/parts.js download that module,
//! and fails if it cannot. So nothing else may call `network`, `worker` or a function that gives a
//! part's code, as one such call would bring that code into the main module.

use super::network::Network;
use super::queue::send;
use super::worker;
use crate::app::{Event, FriendsCode, Job, Part, ScreensCode, friends_code, screens_code};
use crate::room::Output;
use futures::future::LocalBoxFuture;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// The network, behind pointers so that the main module can call it without holding its code.
struct NetworkCode {
    carry_out: Box<dyn FnMut(Output)>,
    look_for_server: Box<dyn Fn()>,
}

struct FriendsPart {
    rooms: FriendsCode,
    network: NetworkCode,
}

#[wasm_split(friends, fallible)]
fn friends_part() -> Result<FriendsPart, SplitLoaderError> {
    let mut network = Network::default();
    Ok(FriendsPart {
        rooms: friends_code(),
        network: NetworkCode {
            look_for_server: Box::new(network.server_seeker()),
            carry_out: Box::new(move |output| network.carry_out(output)),
        },
    })
}

#[derive(Clone, Default)]
pub struct Friends {
    network: Rc<RefCell<Option<NetworkCode>>>,
}

impl Friends {
    pub fn load(&self) {
        let friends = self.clone();
        spawn_local(async move {
            match friends_part().await {
                Ok(part) => friends.take_part(part),
                Err(_) => send(Event::LoadFailed(Part::Friends)),
            }
        });
    }

    fn take_part(&self, part: FriendsPart) {
        // After a second load the first network stays, with its connections.
        self.network.borrow_mut().get_or_insert(part.network);
        send(Event::FriendsLoaded(part.rooms));
    }

    /// Only the friends part asks anything of the network, so the network is there by then.
    pub fn carry_out(&self, output: Output) {
        if let Some(network) = self.network.borrow_mut().as_mut() {
            (network.carry_out)(output);
        }
    }

    pub fn look_for_server(&self) {
        if let Some(network) = self.network.borrow().as_ref() {
            (network.look_for_server)();
        }
    }
}

#[wasm_split(screens, fallible)]
fn screens_part() -> Result<ScreensCode, SplitLoaderError> {
    Ok(screens_code())
}

/// Loads the components of the screens part, which this layer knows nothing of.
pub type LoadComponents = fn() -> LocalBoxFuture<'static, Result<(), SplitLoaderError>>;

pub fn load_screens(load_components: LoadComponents) {
    spawn_local(async move {
        let loaded = async {
            load_components().await?;
            screens_part().await
        };
        match loaded.await {
            Ok(code) => send(Event::ScreensLoaded(code)),
            Err(_) => send(Event::LoadFailed(Part::Screens)),
        }
    });
}

#[wasm_split(ai, fallible)]
fn start_job_in_ai_part(job: Job) -> Result<(), SplitLoaderError> {
    worker::start_job(job);
    Ok(())
}

#[wasm_split(ai, fallible)]
fn answer_in_ai_part(job: &[u8]) -> Result<Vec<u8>, SplitLoaderError> {
    Ok(worker::answer(job))
}

/// Ends in `Event::Thought`, or in `Event::LoadFailed`.
pub fn start_job(job: Job) {
    spawn_local(async {
        if start_job_in_ai_part(job).await.is_err() {
            send(Event::LoadFailed(Part::Ai));
        }
    });
}

/// The worker's one entry point, called by web/worker.js: a job in, its answer out.
#[wasm_bindgen]
pub async fn think(job: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    let answer = answer_in_ai_part(&job).await;
    answer.map_err(|_| JsValue::from("the worker has no AI part"))
}
