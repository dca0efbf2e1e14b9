//! Lists the functions of a module. One stray call keeps a part's code in the main module, and this
//! shows which.

use anyhow::Result;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;
use walrus::ir::{Visitor, dfs_in_order};
use walrus::{FunctionId, LocalFunction, Module};

/// A line for each function, the largest first: its bytes, its name, and after `<-` one function
/// that calls it.
pub fn list(module: &[u8]) -> Result<String> {
    let module = Module::from_buffer(module)?;
    let callers = one_caller_of_each(&module);
    let mut functions: Vec<_> = module.funcs.iter_local().collect();
    functions.sort_by_key(|(_, function)| Reverse(size_of(function)));

    let mut list = String::new();
    for (id, function) in functions {
        write!(list, "{:>6} {}", size_of(function), name_of(&module, id))?;
        if let Some(&caller) = callers.get(&id) {
            write!(list, " <- {}", name_of(&module, caller))?;
        }
        list.push('\n');
    }
    Ok(list)
}

fn size_of(function: &LocalFunction) -> usize {
    let range = function.original_range.as_ref();
    range.map_or(0, |range| range.end - range.start)
}

fn name_of(module: &Module, id: FunctionId) -> String {
    let symbol = module.funcs.get(id).name.as_deref().unwrap_or("?");
    // The alternate form leaves out the hash.
    format!("{:#}", rustc_demangle::demangle(symbol))
}

/// A function that is called only through a pointer has none.
fn one_caller_of_each(module: &Module) -> HashMap<FunctionId, FunctionId> {
    let mut callers = HashMap::new();
    for (caller, function) in module.funcs.iter_local() {
        let mut callees = Callees::default();
        dfs_in_order(&mut callees, function, function.entry_block());
        for callee in callees.0 {
            callers.entry(callee).or_insert(caller);
        }
    }
    callers
}

#[derive(Default)]
struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_function_id(&mut self, callee: &FunctionId) {
        self.0.push(*callee);
    }
}
