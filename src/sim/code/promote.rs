//! Keeping `this` in a register. A debug build stores it on the stack and loads it again for each member, so
//! `vector[index]` would cost four checked accesses where two are the program's own.

use super::graph::{Graph, Register, Value};
use super::{Action, Local};

pub fn keep_this_in_register(graph: &mut Graph, locals: &[Local]) {
    let is_this = |local: &Local| local.len == size_of::<u64>() && local.label.name.as_deref() == Some("this");
    let mut is_promoted = vec![false; graph.widths.len()];
    for node in graph.nodes() {
        if matches!(node.action, Action::Declare { local } if is_this(&locals[local as usize])) {
            is_promoted[node.outputs[0]] = true;
        }
    }
    if !is_promoted.contains(&true) {
        return;
    }
    // Its address must serve only to load or store the whole of it.
    for node in graph.nodes().filter(|node| !matches!(node.action, Action::Retire)) {
        let is_whole_access = matches!(node.action, Action::Load(access) | Action::Store(access)
            if (access.offset, access.element, access.count) == (0, size_of::<u64>(), 1));
        let other_inputs = node.inputs[usize::from(is_whole_access)..].iter();
        other_inputs.filter_map(Value::register).for_each(|register| is_promoted[register] = false);
    }
    // The register that had the address now has the value.
    let promoted = |value: Option<&Value>| value?.register().filter(|&register: &Register| is_promoted[register]);
    for index in 0..graph.blocks.len() {
        let nodes = std::mem::take(&mut graph.blocks[index].nodes).into_iter();
        let nodes = nodes.filter_map(|node| match (&node.action, promoted(node.inputs.first())) {
            (Action::Declare { .. }, _) if is_promoted[node.outputs[0]] => None,
            (Action::Retire, Some(_)) => None,
            (Action::Load(_), Some(this)) => Some(graph.copy(node.outputs[0], Value::Register(this), node.line)),
            (Action::Store(_), Some(this)) => Some(graph.copy(this, node.inputs[1], node.line)),
            _ => Some(node),
        });
        graph.blocks[index].nodes = nodes.collect();
    }
}
