//! The calls that make an instance of a graph, change it, and launch it.

use super::nodes::{self, NodeHandle};
use super::parameters;
use super::replay::launch;
use crate::device::status::Error;
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::calls::answer::{calls, store_result};
use crate::host::cuda::reply::Reply;
use crate::host::cuda::runtime::{Program, Table};
use crate::host::cuda::state::instances::{Graphs, Instance, Plan};
use crate::host::cuda::state::streams::Streams;
use crate::host::cuda::work::Work;
use std::rc::Rc;

pub const CALLS: Table = calls! {
    "cudaGraphInstantiate" | "cudaGraphInstantiateWithFlags" => instantiate(caller, work, graphs, _, _),
    "cudaGraphExecDestroy" => destroy(caller, work, streams, graphs, _),
    "cudaGraphExecUpdate" => update(caller, work, graphs, _, _, _),
    "cudaGraphExecKernelNodeSetParams" => set_kernel(program, _, _, _),
    "cudaGraphUpload" => upload(caller, graphs, _),
    "cudaGraphLaunch" => launch(program, _, _),
};

fn instantiate(caller: &mut Caller, work: &mut Work, graphs: &mut Graphs, result: Address, graph: u64) -> Reply {
    store_result(caller, work, result, Address::NULL.0)?;
    let (source, graph) = graphs.graphs.find_mut(caller, graph)?;
    let plan = Some(Rc::new(Plan::new(graph.flattened().ok_or_else(|| nodes::refuse_circle(caller))?)));
    let instance = Instance { source, graph: graph.copy(caller), plan, branches: Vec::new(), latest_launch: None };
    let handle = graphs.instances.insert(caller, instance)?;
    store_result(caller, work, result, handle)
}

fn destroy(caller: &mut Caller, work: &mut Work, streams: &mut Streams, graphs: &mut Graphs, instance: u64) -> Reply {
    let number = graphs.instances.find(caller, instance)?;
    work.device.forget_graph(number);
    let branches = graphs.instances.live.remove(&number).into_iter().flat_map(|instance| instance.branches);
    branches.map(|branch| branch.id).try_for_each(|id| streams.destroy(caller, work, streams.handle(id)))
}

/// Programs try this and make a new instance if it fails, so a failure is no finding.
fn update(
    caller: &mut Caller,
    work: &mut Work,
    graphs: &mut Graphs,
    instance: u64,
    graph: u64,
    info: Address,
) -> Reply {
    const TOPOLOGY_CHANGED: u64 = 2;
    const TYPE_CHANGED: u64 = 3;
    let (number, instance) = graphs.instances.find_mut(caller, instance)?;
    let graph = graphs.graphs.find_mut(caller, graph)?.1.copy(caller);
    let mut pairs = instance.graph.nodes.iter().zip(&graph.nodes);
    let result =
        if instance.graph.nodes.len() != graph.nodes.len() || pairs.clone().any(|(old, new)| old.after != new.after) {
            TOPOLOGY_CHANGED
        } else if pairs.any(|(old, new)| old.action.node_type() != new.action.node_type()) {
            TYPE_CHANGED
        } else {
            (instance.graph, instance.plan) = (graph, None);
            work.device.forget_graph(number);
            0
        };
    // The two nodes that are to blame follow the result. They may be null.
    store_result(caller, work, info, [result, 0, 0])?;
    if result == 0 { Ok(()) } else { Err(Error::GRAPH_UPDATE_FAILURE.into()) }
}

fn set_kernel(program: &mut dyn Program, instance: u64, node: NodeHandle, description: Address) -> Reply {
    let mut parts = program.parts();
    let action = parameters::kernel(&mut parts, description)?;
    let (number, instance) = parts.graphs.instances.find_mut(parts.caller, instance)?;
    let position = node.find(parts.caller, instance.source, &instance.graph)?;
    instance.plan = None;
    parts.work.device.forget_graph(number);
    nodes::replace_kernel(parts.caller, &mut instance.graph, position, action)
}

/// This only makes the first launch quicker.
fn upload(caller: &mut Caller, graphs: &mut Graphs, instance: u64) -> Reply {
    graphs.instances.find(caller, instance).map(drop)
}
