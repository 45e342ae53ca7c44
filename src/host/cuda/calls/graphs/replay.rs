//! Launches an instance of a graph, by making each of its calls again with the arguments that it had.
//!
//! A GPU collects that work, and runs it as one graph of the driver's own where it can.

use crate::device::Scope;
use crate::device::status::Error;
use crate::host::abi::Address;
use crate::host::cuda::blas;
use crate::host::cuda::calls::launch::Launcher;
use crate::host::cuda::calls::{copy, streams};
use crate::host::cuda::reply::{Failure, Reply};
use crate::host::cuda::runtime::{Parts, Program};
use crate::host::cuda::state::graphs::{Action, Node};
use crate::host::cuda::state::instances::{InstanceLaunch, Plan, event_id};
use crate::host::cuda::state::kernels::{Configuration, find_kernel};
use crate::host::cuda::state::streams::StreamHandle;
use crate::host::cuda::work::{Clock, StandIn, Stream};
use std::rc::Rc;

/// About what a node costs us, in instructions, apart from its own work.
const NODE_STEPS: u64 = 100;

pub fn launch(program: &mut dyn Program, instance: u64, stream: StreamHandle) -> Reply {
    let (number, plan, branches) = prepare(program.parts(), instance, stream)?;
    program.parts().work.device.begin_graph();
    let reply = run_steps(program, &plan, &branches);
    let (Parts { caller, work, graphs, .. }, stream) = (program.parts(), branches[0].id);
    let is_complete = reply.is_ok() && work.errors.pending_fault.is_none();
    let was_whole = work.device.end_graph(is_complete.then_some(number), stream)?;
    if !was_whole {
        work.stand_ins.add_use(caller, StandIn::Graph);
    }
    let (_, done) = work.queue.order.issue(stream, &Clock::default());
    let launch = InstanceLaunch { stream, done, was_whole };
    graphs.instances.live.entry(number).and_modify(|instance| instance.latest_launch = Some(launch));
    reply
}

/// Returns the instance's number, its plan, and the stream for each branch.
fn prepare(parts: Parts, instance: u64, stream: StreamHandle) -> Reply<(u32, Rc<Plan>, Vec<Stream>)> {
    let Parts { caller, work, streams, graphs, .. } = parts;
    let (number, instance) = graphs.instances.find_mut(caller, instance)?;
    let stream = streams.find(caller, work, stream)?;
    let fresh = || Some(Rc::new(Plan::new(instance.graph.flattened()?)));
    let plan = instance.plan.clone().or_else(fresh).ok_or(Error::INVALID_VALUE)?;
    instance.plan = Some(plan.clone());
    while instance.branches.len() + 1 < plan.branches {
        let id = streams.create(caller, work, false, 0, None)?;
        instance.branches.push(Stream { id, variable: None, branch: Some(instance.branches.len() + 2) });
    }
    while graphs.events < plan.events {
        work.device.create_event(event_id(graphs.events), false)?;
        graphs.events += 1;
    }
    // Each launch of an instance waits for the one before. The driver sees to that for a graph of its own.
    if let Some(earlier) = instance.latest_launch.as_ref().filter(|earlier| earlier.stream != stream.id) {
        work.queue.order.issue(stream.id, &earlier.done);
        if !earlier.was_whole {
            work.device.wait(Scope::Everything)?;
        }
    }
    instance.graph.stand_ins.iter().for_each(|stand_in| work.stand_ins.add_use(caller, stand_in.clone()));
    Ok((number, plan, std::iter::once(stream).chain(instance.branches.iter().cloned()).collect()))
}

/// A node that fails does not stop the others. The first error is the launch's.
fn run_steps(program: &mut dyn Program, plan: &Plan, branches: &[Stream]) -> Reply {
    let (mut reply, mut clocks) = (Ok(()), Vec::<Clock>::with_capacity(plan.steps.len()));
    for step in &plan.steps {
        let (work, stream) = (program.parts().work, &branches[step.branch]);
        for &earlier in step.node.after.iter().filter(|&&earlier| plan.steps[earlier].branch != step.branch) {
            plan.steps[earlier].event.into_iter().try_for_each(|event| work.device.wait_for_event(stream.id, event))?;
            work.queue.order.issue(stream.id, &clocks[earlier]);
        }
        match run_node(program, &step.node, stream) {
            Err(Failure::Halts(halt)) => return Err(halt.into()),
            own => reply = reply.and(own),
        }
        let work = program.parts().work;
        clocks.push(match step.event {
            Some(event) => {
                work.device.record_event(event, stream.id)?;
                work.queue.order.issue(stream.id, &Clock::default()).1
            }
            None => Clock::default(),
        });
    }
    reply
}

/// Findings name the call that made the node, and that call's line.
fn run_node(program: &mut dyn Program, node: &Node, stream: &Stream) -> Reply {
    let mut parts = program.parts();
    parts.caller.thread.spend(NODE_STEPS);
    if let Action::HostFunction { function, data } = node.action {
        return streams::call_back(program, stream.id, function, &[data.0]);
    }
    let own_function = std::mem::replace(&mut parts.caller.function, node.function);
    parts.caller.replayed_line = node.place.clone();
    let reply = queue(&mut parts, &node.action, stream);
    (parts.caller.function, parts.caller.replayed_line) = (own_function, None);
    reply
}

fn queue(parts: &mut Parts, action: &Action, stream: &Stream) -> Reply {
    let Parts { caller, work, terminal, kernels, streams, settings, textures, .. } = parts;
    match action {
        Action::Launch { kernel, configuration, arguments } => {
            let image = caller.image.clone();
            let address = Address(image.address_of_function(kernel).unwrap_or(0));
            let (kernel, configuration) =
                (find_kernel(caller, &image, address)?, Configuration { kernel: address, ..*configuration });
            let mut launcher = Launcher::new(caller, work, terminal, kernels, streams, settings, textures);
            launcher.launch(kernel, configuration, arguments.to_vec(), stream)
        }
        Action::Copy(request) => copy::copy_now(caller, work, terminal, *request, stream, true),
        Action::Fill(requests) => {
            requests.iter().try_for_each(|&request| copy::fill_now(caller, work, terminal, request, stream, true))
        }
        Action::Blas(request) => blas::replay(parts, request, stream),
        Action::HostFunction { .. } | Action::Child(_) | Action::Empty => Ok(()),
    }
}
