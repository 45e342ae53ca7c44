//! The graphs that the program holds, and the instances that it has made of them for launching.
//!
//! An instance runs as ordinary work: each branch of the graph is a stream, and each dependency between two branches
//! is an event. So a graph gets all the checks that streams get.

use super::graphs::{Graph, Node};
use super::handles::Handles;
use crate::device::{EventId, StreamId};
use crate::host::cuda::work::{Clock, Stream};
use std::rc::Rc;

/// Further branches share these streams. That orders them needlessly, which can only hide a finding.
const MAX_BRANCHES: usize = 32;

pub struct Graphs {
    pub graphs: Handles<Graph>,
    pub instances: Handles<Instance>,
    /// How many events have been created on the device for `Step::event`. All instances share them.
    pub events: u32,
}

impl Default for Graphs {
    fn default() -> Self {
        Graphs { graphs: Handles::new("graph", 3 << 44), instances: Handles::new("instance", 5 << 44), events: 0 }
    }
}

pub struct Instance {
    /// The number of the graph that it was made from. Nodes are named by their handles in that graph.
    pub source: u32,
    pub graph: Graph,
    /// None after a change, until the next launch.
    pub plan: Option<Rc<Plan>>,
    /// The streams for the branches after the first, which is the stream that the graph is launched in.
    pub branches: Vec<Stream>,
    pub latest_launch: Option<InstanceLaunch>,
}

pub struct InstanceLaunch {
    pub stream: StreamId,
    pub done: Clock,
    /// Whether the device ran it as one piece of work.
    pub was_whole: bool,
}

pub struct Plan {
    pub steps: Vec<Step>,
    pub branches: usize,
    pub events: u32,
}

pub struct Step {
    pub node: Node,
    pub branch: usize,
    /// The event to record after it, if another branch waits for it.
    pub event: Option<EventId>,
}

/// These events count down from the top, so that they never meet the program's own.
pub fn event_id(index: u32) -> EventId {
    EventId::MAX - index
}

impl Plan {
    /// `nodes` come from `Graph::flattened`. The first and the last are put in the first branch.
    pub fn new(nodes: Vec<Node>) -> Self {
        let (last, mut plan) = (nodes.len() - 1, Plan { steps: Vec::new(), branches: 1, events: 0 });
        let (mut latest, mut forks) = ([0; MAX_BRANCHES], 0);
        for (position, node) in nodes.into_iter().enumerate() {
            let ends = node.after.iter().map(|&earlier| (plan.steps[earlier].branch, earlier));
            let branch = match ends.filter(|&(branch, earlier)| latest[branch] == earlier).min() {
                _ if position == 0 || position == last => 0,
                Some((branch, _)) => branch,
                None => {
                    forks += 1;
                    1 + (forks - 1) % (MAX_BRANCHES - 1)
                }
            };
            for &earlier in &node.after {
                let earlier = &mut plan.steps[earlier];
                if earlier.branch != branch && earlier.event.is_none() {
                    earlier.event = Some(event_id(plan.events));
                    plan.events += 1;
                }
            }
            (latest[branch], plan.branches) = (position, plan.branches.max(branch + 1));
            plan.steps.push(Step { node, branch, event: None });
        }
        plan
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_takes_two_branches_and_two_events() {
        let after: [&[usize]; 5] = [&[], &[0], &[0], &[1, 2], &[3]];
        let plan = Plan::new(after.map(|after| Node::empty(after.iter().copied().collect())).into());
        let steps: Vec<_> = plan.steps.iter().map(|step| (step.branch, step.event.is_some())).collect();
        assert_eq!(steps, [(0, true), (0, false), (1, true), (0, false), (0, false)]);
    }
}
