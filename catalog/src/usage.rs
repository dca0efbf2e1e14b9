//! Which variables a message uses, so that a translation cannot lose one unnoticed.

use crate::cases::{Case, Part, Slot};
use crate::signature::Signature;
use crate::source::Message;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

pub struct Usage {
    /// Shown or selected by, in any case.
    used: BTreeSet<Slot>,
    /// Shown in every case.
    always_shown: BTreeSet<Slot>,
}

impl Usage {
    pub fn of(cases: &[Case]) -> Usage {
        let mut used = BTreeSet::new();
        for case in cases {
            used.extend(case.conditions.iter().map(|condition| condition.slot));
            used.extend(shown_in(case));
        }
        let mut always_shown = used.clone();
        always_shown.retain(|slot| cases.iter().all(|case| shown_in(case).contains(slot)));
        Usage { used, always_shown }
    }

    /// A message must use each argument and each variable that the English uses, and always show
    /// what that does.
    pub fn check(&self, english: &Usage, signature: &Signature, message: &Message) -> Result<()> {
        for name in self.dropped(english, signature) {
            ensure!(
                gives_a_reason(message, name),
                "leaves out ${name}; if that is meant, write `# Without ${name}: <the reason>` above it"
            );
        }
        Ok(())
    }

    fn dropped<'a>(&self, english: &Usage, signature: &'a Signature) -> Vec<&'a str> {
        let mut dropped = Vec::new();
        let mut used = Vec::new();
        for (slot, variable) in signature.variables().enumerate() {
            let name = variable.name.as_str();
            let is_hidden =
                english.always_shown.contains(&slot) && !self.always_shown.contains(&slot);
            let is_ignored = english.used.contains(&slot) && !self.used.contains(&slot);
            if is_hidden || is_ignored {
                dropped.push(name);
            }
            if self.used.contains(&slot) {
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
}

fn shown_in(case: &Case) -> Vec<Slot> {
    let slot_of = |part: &Part| match part {
        Part::Variable(slot) => Some(*slot),
        Part::Text(_) => None,
    };
    case.parts.iter().filter_map(slot_of).collect()
}

fn gives_a_reason(message: &Message, name: &str) -> bool {
    let opening = format!("Without ${name}:");
    let lines = message.comment.iter();
    let mut reasons = lines.filter_map(|line| line.strip_prefix(&opening));
    reasons.any(|reason| !reason.trim().is_empty())
}
