//! Which variables a message uses, so that a translation cannot lose one unnoticed.

use crate::cases::{Case, Part, Slot};
use crate::signature::Signature;
use crate::source::Message;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Usage {
    shown: BTreeSet<Slot>,
    selected_by: BTreeSet<Slot>,
}

impl Usage {
    pub fn of(cases: &[Case]) -> Usage {
        let mut usage = Usage::default();
        for case in cases {
            let tested = case.conditions.iter().map(|condition| condition.slot);
            usage.selected_by.extend(tested);
            for part in &case.parts {
                if let Part::Variable(slot) = part {
                    usage.shown.insert(*slot);
                }
            }
        }
        usage
    }

    /// A message must use each argument, show what the English shows, and use what the English selects by.
    pub fn check(&self, english: &Usage, signature: &Signature, message: &Message) -> Result<()> {
        for name in self.dropped(english, signature) {
            ensure!(
                gives_a_reason(message, name),
                "does not use ${name}; if that is meant, write `# Without ${name}: <the reason>` above it"
            );
        }
        Ok(())
    }

    fn dropped<'a>(&self, english: &Usage, signature: &'a Signature) -> Vec<&'a str> {
        let mut dropped = Vec::new();
        let mut used = Vec::new();
        for (slot, variable) in signature.variables().enumerate() {
            let name = variable.name.as_str();
            let is_hidden = english.shown.contains(&slot) && !self.shown.contains(&slot);
            let is_ignored = english.uses(slot) && !self.uses(slot);
            if is_hidden || is_ignored {
                dropped.push(name);
            }
            if self.uses(slot) {
                used.push(name);
            }
        }
        for argument in &signature.arguments {
            let mut variables = argument.variables.iter();
            if !variables.any(|variable| used.contains(&variable.name.as_str())) {
                dropped.push(&argument.name);
            }
        }
        dropped
    }

    fn uses(&self, slot: Slot) -> bool {
        self.shown.contains(&slot) || self.selected_by.contains(&slot)
    }
}

fn gives_a_reason(message: &Message, name: &str) -> bool {
    let opening = format!("Without ${name}:");
    let lines = message.comment.iter();
    let mut reasons = lines.filter_map(|line| line.strip_prefix(&opening));
    reasons.any(|reason| !reason.trim().is_empty())
}
