//! The calls that build a graph node by node, and ask about its nodes.

use crate::device::status::Error;
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, Arguments, POINTER_BYTES, Parameter};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::cuda::calls::answer::{calls, store_result};
use crate::host::cuda::calls::graphs::parameters;
use crate::host::cuda::reply::{Failure, Reply, refuse};
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::graphs::{Action, Graph, MAX_NODES};
use crate::host::cuda::state::instances::Graphs;
use crate::host::cuda::state::transfers::Memcpy;
use crate::host::cuda::work::Work;
use crate::text::{Message, message};
use std::collections::BTreeSet;

pub const CALLS: Table = calls! {
    "cudaGraphCreate" => create(caller, work, graphs, _, _),
    "cudaGraphClone" => clone(caller, work, graphs, _, _),
    "cudaGraphDestroy" => destroy(caller, graphs, _),
    "cudaGraphAddKernelNode" => add_described(program, _, { parameters::kernel }, _),
    "cudaGraphAddMemcpyNode" => add_described(program, _, { parameters::copy }, _),
    "cudaGraphAddMemsetNode" => add_described(program, _, { parameters::fill }, _),
    "cudaGraphAddHostNode" => add_described(program, _, { parameters::host_function }, _),
    "cudaGraphAddMemcpyNode1D" => add(caller, work, graphs, _, { Action::Copy({ Memcpy::row(_, _, _) }) }),
    "cudaGraphAddEmptyNode" => add(caller, work, graphs, _, { Action::Empty }),
    "cudaGraphAddChildGraphNode" => add_child(caller, work, graphs, _, _),
    "cudaGraphAddDependencies" => add_dependencies(caller, work, graphs, _, _, _),
    "cudaGraphKernelNodeSetParams" => set_kernel(program, _, _),
    "cudaGraphGetNodes" => list(caller, work, graphs, { false }, _, _, _),
    "cudaGraphGetRootNodes" => list(caller, work, graphs, { true }, _, _, _),
    "cudaGraphNodeGetType" => node_type(caller, work, graphs, _, _),
};

/// A `cudaGraphNode_t`, which may not be valid. It holds its graph's number and its own position.
#[derive(Clone, Copy)]
pub struct NodeHandle(u64);

const NODE_MARK: u64 = 1 << 63;

impl NodeHandle {
    fn new(graph: u32, position: usize) -> Self {
        NodeHandle(NODE_MARK + u64::from(graph) * MAX_NODES as u64 + position as u64)
    }

    fn graph_number(self) -> u32 {
        (self.0 / MAX_NODES as u64) as u32
    }

    /// Returns the node's position in `graph`, which has this number. A node that is not there fails the call.
    pub fn find(self, caller: &mut Caller, number: u32, graph: &Graph) -> Reply<usize> {
        let position = self.0 as usize % MAX_NODES;
        if position < graph.nodes.len() && NodeHandle::new(number, position).0 == self.0 {
            return Ok(position);
        }
        Err(refuse_node(caller))
    }
}

impl Parameter for NodeHandle {
    fn decode(arguments: &mut Arguments) -> Self {
        NodeHandle(arguments.take())
    }
}

/// The first four arguments of each call that adds a node.
struct NewNode {
    result: Address,
    graph: u64,
    dependencies: Address,
    count: usize,
}

impl Parameter for NewNode {
    fn decode(arguments: &mut Arguments) -> Self {
        let (result, graph, dependencies, count) =
            (arguments.take(), arguments.take(), arguments.take(), arguments.take());
        NewNode { result, graph, dependencies, count }
    }
}

pub fn invalid(caller: &mut Caller, message: Message, help: Message) -> Failure {
    refuse(caller, Error::INVALID_VALUE, Finding::error(Kind::BadCall, message).help(help))
}

fn refuse_node(caller: &mut Caller) -> Failure {
    invalid(caller, message!(graph_foreign_node { function: caller.function }), message!(graph_foreign_node_help))
}

pub fn refuse_circle(caller: &mut Caller) -> Failure {
    invalid(caller, message!(graph_circle { function: caller.function }), message!(graph_circle_help))
}

fn create(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, result: Address, flags: u32) -> Reply {
    if flags != 0 {
        return Err(Error::INVALID_VALUE.into());
    }
    let handle = graphs.graphs.insert(caller, Graph::default())?;
    store_result(caller, work, result, handle)
}

fn clone(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, result: Address, original: u64) -> Reply {
    let copy = graphs.graphs.find_mut(caller, original)?.1.copy(caller);
    let handle = graphs.graphs.insert(caller, copy)?;
    store_result(caller, work, result, handle)
}

fn destroy(caller: &mut Caller, graphs: &mut Graphs, graph: u64) -> Reply {
    let number = graphs.graphs.find(caller, graph)?;
    graphs.graphs.live.remove(&number);
    Ok(())
}

/// Returns the position of the node whose handle is at `index` in the program's array.
fn read_node(memory: &mut HostMemory, list: Address, index: usize, number: u32, graph: &Graph) -> Reply<usize> {
    NodeHandle(memory.read_value(list + index * POINTER_BYTES)?).find(memory.caller, number, graph)
}

fn add(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, new: NewNode, action: Action) -> Reply {
    let (number, graph) = graphs.graphs.find_mut(caller, new.graph)?;
    let memory = &mut HostMemory::new(caller, work);
    let after = (0..new.count).map(|index| read_node(memory, new.dependencies, index, number, graph));
    let after = after.collect::<Reply<BTreeSet<_>>>()?;
    let position = graph.add(caller, action, after)?;
    store_result(caller, work, new.result, NodeHandle::new(number, position).0)
}

/// Adds a node whose work is described by the struct at `description`.
fn add_described(
    program: &mut dyn Program,
    new: NewNode,
    read: fn(&mut Parts, Address) -> Reply<Action>,
    description: Address,
) -> Reply {
    let mut parts = program.parts();
    let action = read(&mut parts, description)?;
    add(parts.caller, parts.work, parts.graphs, new, action)
}

fn add_child(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, new: NewNode, child: u64) -> Reply {
    let child = graphs.graphs.find_mut(caller, child)?.1.copy(caller);
    let nodes = child.flattened().ok_or_else(|| refuse_circle(caller))?;
    graphs.graphs.find_mut(caller, new.graph)?.1.stand_ins.extend(child.stand_ins);
    add(caller, work, graphs, new, Action::Child(nodes.into()))
}

/// Each node in the second list comes to depend on the one at the same place in the first.
fn add_dependencies(
    caller: &mut Caller,
    work: &mut Work,
    graphs: &mut Graphs,
    graph: u64,
    [earlier, later]: [Address; 2],
    count: usize,
) -> Reply {
    let (number, graph) = graphs.graphs.find_mut(caller, graph)?;
    for index in 0..count {
        let memory = &mut HostMemory::new(caller, work);
        let (from, to) =
            (read_node(memory, earlier, index, number, graph)?, read_node(memory, later, index, number, graph)?);
        if !graph.nodes[to].after.insert(from) {
            return Err(invalid(caller, message!(graph_dependency_twice), message!(graph_dependency_twice_help)));
        }
    }
    Ok(())
}

/// Returns the graph that the node is in, and its position there.
fn find_alone<'g>(caller: &mut Caller, graphs: &'g mut Graphs, node: NodeHandle) -> Reply<(&'g mut Graph, usize)> {
    let graph = graphs.graphs.live.get_mut(&node.graph_number()).ok_or_else(|| refuse_node(caller))?;
    let position = node.find(caller, node.graph_number(), graph)?;
    Ok((graph, position))
}

fn set_kernel(program: &mut dyn Program, node: NodeHandle, description: Address) -> Reply {
    let mut parts = program.parts();
    let action = parameters::kernel(&mut parts, description)?;
    let (graph, position) = find_alone(parts.caller, parts.graphs, node)?;
    replace_kernel(parts.caller, graph, position, action)
}

pub fn replace_kernel(caller: &mut Caller, graph: &mut Graph, position: usize, action: Action) -> Reply {
    let node = &mut graph.nodes[position];
    if node.action.node_type() != action.node_type() {
        return Err(invalid(
            caller,
            message!(graph_not_kernel { function: caller.function }),
            message!(graph_not_kernel_help),
        ));
    }
    (node.action, node.place) = (action, caller.place());
    Ok(())
}

/// With no array, only the count is stored. Otherwise the count says how much room the array has.
fn list(
    caller: &mut Caller,
    work: &mut Work,
    graphs: &mut Graphs,
    only_roots: bool,
    graph: u64,
    array: Address,
    count: Address,
) -> Reply {
    let (number, graph) = graphs.graphs.find_mut(caller, graph)?;
    caller.thread.spend(graph.nodes.len() as u64);
    let positions = (0..graph.nodes.len()).filter(|&position| !only_roots || graph.nodes[position].after.is_empty());
    let mut handles: Vec<u64> = positions.map(|position| NodeHandle::new(number, position).0).collect();
    if !array.is_null() {
        let mut memory = HostMemory::new(caller, work);
        let room = memory.read_value::<u64>(count)? as usize;
        handles.truncate(room);
        memory.fill(array, 0, room.saturating_mul(POINTER_BYTES))?;
        memory.write(array, bytemuck::cast_slice(&handles))?;
    }
    store_result(caller, work, count, handles.len() as u64)
}

fn node_type(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, node: NodeHandle, result: Address) -> Reply {
    let (graph, position) = find_alone(caller, graphs, node)?;
    store_result(caller, work, result, graph.nodes[position].action.node_type())
}
