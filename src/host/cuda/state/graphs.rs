//! A graph: work that has been written down and not yet done, with the order that it needs.

use super::blas_handles::BlasRequest;
use super::kernels::Configuration;
use super::transfers::{Memcpy, Memset};
use crate::finding::{Finding, Kind, Place};
use crate::host::abi::Address;
use crate::host::caller::Caller;
use crate::host::cuda::reply::Reply;
use crate::host::cuda::work::StandIn;
use crate::text::{Grouped, message};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::rc::Rc;

/// This counts the nodes of child graphs too.
pub const MAX_NODES: usize = 1 << 20;

/// Arguments are frozen when a node is made. The memory that they point to is checked at each launch.
#[derive(Debug, Clone)]
pub enum Action {
    /// The kernel is named, because its address lasts only as long as one program of the playground.
    Launch {
        kernel: Rc<str>,
        configuration: Configuration,
        arguments: Rc<[u8]>,
    },
    Copy(Memcpy),
    /// An element whose bytes differ takes a fill for each byte.
    Fill(Rc<[Memset]>),
    HostFunction {
        function: Address,
        data: Address,
    },
    Blas(Rc<BlasRequest>),
    /// The nodes come from `Graph::flattened`.
    Child(Rc<[Node]>),
    Empty,
}

impl Action {
    /// Returns its `cudaGraphNodeType`.
    pub fn node_type(&self) -> u32 {
        match self {
            Action::Launch { .. } | Action::Blas(_) => 0,
            Action::Copy(_) => 1,
            Action::Fill(_) => 2,
            Action::HostFunction { .. } => 3,
            Action::Child(_) => 4,
            Action::Empty => 5,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Node {
    pub action: Action,
    /// The call that made it, and that call's line.
    pub function: &'static str,
    pub place: Option<Place>,
    /// The positions of the nodes that it depends on.
    pub after: BTreeSet<usize>,
}

impl Node {
    pub fn empty(after: BTreeSet<usize>) -> Self {
        Node { action: Action::Empty, function: "", place: None, after }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// The libraries for which our headers stood in while the graph was captured.
    pub stand_ins: BTreeSet<StandIn>,
    size: usize,
}

impl Graph {
    /// Adds a node for the call that is running, and returns its position. Having too many ends the run.
    pub fn add(&mut self, caller: &mut Caller, action: Action, after: BTreeSet<usize>) -> Reply<usize> {
        self.size += 1 + if let Action::Child(nodes) = &action { nodes.len() } else { 0 };
        if self.size > MAX_NODES {
            let finding = Finding::error(Kind::Limit, message!(graph_too_large { limit: Grouped::from(MAX_NODES) }));
            return Err(caller.fail(finding.help(message!(graph_too_large_help))).into());
        }
        self.nodes.push(Node { action, function: caller.function, place: caller.place(), after });
        Ok(self.nodes.len() - 1)
    }

    /// Returns a copy, and charges for it.
    pub fn copy(&self, caller: &mut Caller) -> Graph {
        const STEPS_PER_NODE: u64 = 50;
        caller.thread.spend(self.size as u64 * STEPS_PER_NODE);
        self.clone()
    }

    /// Returns the nodes in an order in which they can run, with those of each child graph in its place. An empty
    /// node comes before all the others, and one after them all. Returns None if the dependencies form a circle.
    pub fn flattened(&self) -> Option<Vec<Node>> {
        let mut flat = vec![Node::empty(BTreeSet::new())];
        let mut positions = vec![0; self.nodes.len()];
        for index in self.order()? {
            let node = &self.nodes[index];
            let after =
                if node.after.is_empty() { [0].into() } else { node.after.iter().map(|&it| positions[it]).collect() };
            if let Action::Child(nodes) = &node.action {
                let first = flat.len();
                let moved =
                    |node: &Node| Node { after: node.after.iter().map(|it| first + it).collect(), ..node.clone() };
                flat.extend(nodes.iter().map(moved));
                flat[first].after = after;
            } else {
                flat.push(Node { after, ..node.clone() });
            }
            positions[index] = flat.len() - 1;
        }
        let awaited: BTreeSet<_> = flat.iter().flat_map(|node| &node.after).copied().collect();
        flat.push(Node::empty((0..flat.len()).filter(|position| !awaited.contains(position)).collect()));
        Some(flat)
    }

    /// Returns the positions of the nodes, each after those that it depends on, and otherwise oldest first.
    fn order(&self) -> Option<Vec<usize>> {
        let mut followers = vec![Vec::new(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            node.after.iter().for_each(|&earlier| followers[earlier].push(index));
        }
        let mut awaiting: Vec<_> = self.nodes.iter().map(|node| node.after.len()).collect();
        let mut ready: BinaryHeap<_> = (0..self.nodes.len()).filter(|&it| awaiting[it] == 0).map(Reverse).collect();
        let mut order = Vec::new();
        while let Some(Reverse(index)) = ready.pop() {
            order.push(index);
            for &follower in &followers[index] {
                awaiting[follower] -= 1;
                ready.extend((awaiting[follower] == 0).then_some(Reverse(follower)));
            }
        }
        (order.len() == self.nodes.len()).then_some(order)
    }
}
