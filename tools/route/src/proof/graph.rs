//! The graph of places and upgrades, whose every edge is a leg that has been played.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hawser::data::Name;
use hawser::world::Gear;

use crate::chart::Spot;

/// Somewhere to be, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// The bits of the upgrades. It comes first, so that the poorest player's legs are found first.
    pub bits: u32,
    pub spot: Spot,
    /// The id of the machine that the player has brought.
    pub ride: Option<Name>,
}

/// Where a leg leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    State(State),
    /// Through a door into an area that is not being proved.
    Away,
    /// To the ending, or as far towards it as the rooms that are being proved go.
    Ending,
}

/// A leg that has been played.
pub struct Edge {
    pub to: Target,
    /// The facts without which it may not be taken.
    pub needs: Vec<Name>,
    /// Those that it gathers and that some leg needs.
    pub gives: Vec<Name>,
}

struct Node {
    /// The facts that every player in this state knows, among those that some leg needs.
    held: BTreeSet<Name>,
    edges: Vec<Edge>,
}

#[derive(Default)]
pub struct Graph {
    nodes: BTreeMap<State, Node>,
    /// States from which the ending is known to be reachable.
    safe: BTreeSet<State>,
    /// Whether going [`Target::Away`] is as good as the ending.
    pub may_go_away: bool,
}

/// How far the edges from one state go.
enum Reach<'a> {
    Safety,
    /// These states, and these edges that gather something, nearest first.
    Only(BTreeSet<State>, Vec<(&'a Edge, State)>),
}

impl State {
    pub fn on_foot(spot: Spot, gear: Gear) -> Self {
        Self {
            bits: gear.bits(),
            spot,
            ride: None,
        }
    }

    pub fn gear(self) -> Gear {
        Gear::from_bits_retain(self.bits)
    }
}

impl Graph {
    /// Adds `state`, in which the facts `held` are known.
    pub fn add(&mut self, state: State, held: BTreeSet<Name>) {
        let edges = Vec::new();
        self.nodes.insert(state, Node { held, edges });
    }

    /// Adds an edge between states that it has.
    pub fn join(&mut self, from: State, edge: Edge) {
        if self.is_a_way_out(from, edge.to, &edge.needs) {
            self.safe.insert(from);
        }
        (self.nodes.entry(from)).and_modify(|node| node.edges.push(edge));
    }

    pub fn is_safe(&self, target: Target) -> bool {
        match target {
            Target::State(state) => self.safe.contains(&state),
            Target::Away => self.may_go_away,
            Target::Ending => true,
        }
    }

    /// Whether an edge that `needs` these facts would make `from` safe at once.
    pub fn is_a_way_out(&self, from: State, to: Target, needs: &[Name]) -> bool {
        self.is_safe(to) && needs.iter().all(|it| self.nodes[&from].held.contains(it))
    }

    fn reach(&self, from: State, held: &BTreeSet<Name>) -> Reach<'_> {
        let (mut seen, mut queue) = (BTreeSet::from([from]), VecDeque::from([from]));
        let mut gifts = Vec::new();
        while let Some(state) = queue.pop_front() {
            let edges = self.nodes[&state].edges.iter();
            for edge in edges.filter(|edge| edge.needs.iter().all(|it| held.contains(it))) {
                match edge.to {
                    to if self.is_safe(to) => return Reach::Safety,
                    Target::State(to) => {
                        if edge.gives.iter().any(|it| !held.contains(it)) {
                            gifts.push((edge, to));
                        }
                        queue.extend(seen.insert(to).then_some(to));
                    }
                    _ => {}
                }
            }
        }
        Reach::Only(seen, gifts)
    }

    /// Whether the ending can be reached from `from`, gathering on the way what later legs need.
    /// It follows one path, which keeps out of corners while it can, so a yes is always right.
    fn reaches_the_ending(&self, mut from: State) -> bool {
        let mut held = self.nodes[&from].held.clone();
        let mut reach = self.reach(from, &held);
        while let Reach::Only(_, gifts) = reach {
            let mut best: Option<(usize, _, _, _)> = None;
            for (edge, to) in gifts {
                let held = &held | &edge.gives.iter().copied().collect();
                let Reach::Only(seen, gifts) = self.reach(to, &held) else {
                    return true;
                };
                let comes_back = seen.contains(&from);
                if comes_back || best.as_ref().is_none_or(|(most, ..)| seen.len() > *most) {
                    best = Some((seen.len(), to, held, Reach::Only(seen, gifts)));
                }
                if comes_back {
                    break;
                }
            }
            let Some(next) = best else { return false };
            (_, from, held, reach) = next;
        }
        true
    }

    /// Finds every state that the edges so far make safe. Says whether there was a new one.
    pub fn find_safe(&mut self) -> bool {
        let (mut earlier, mut queue) = (BTreeMap::<_, Vec<_>>::new(), VecDeque::new());
        for state in self.stranded() {
            for edge in &self.nodes[&state].edges {
                match edge.to {
                    to if self.is_safe(to) => queue.push_back(state),
                    Target::State(to) => earlier.entry(to).or_default().push(state),
                    _ => {}
                }
            }
        }
        // From safety backwards, so that most look only one leg ahead.
        let (before, mut seen) = (self.safe.len(), BTreeSet::new());
        while let Some(state) = queue.pop_front() {
            if seen.insert(state) {
                queue.extend(earlier.remove(&state).into_iter().flatten());
                if self.reaches_the_ending(state) {
                    self.safe.insert(state);
                }
            }
        }
        self.safe.len() > before
    }

    pub fn stranded(&self) -> Vec<State> {
        Vec::from_iter(
            self.nodes
                .keys()
                .copied()
                .filter(|it| !self.safe.contains(it)),
        )
    }

    /// The states that edges lead to from `from`, itself included, whatever they need.
    pub fn onward(&self, from: State) -> BTreeSet<State> {
        let (mut seen, mut stack) = (BTreeSet::from([from]), vec![from]);
        while let Some(state) = stack.pop() {
            for edge in &self.nodes[&state].edges {
                match edge.to {
                    Target::State(to) if !self.safe.contains(&to) && seen.insert(to) => {
                        stack.push(to)
                    }
                    _ => {}
                }
            }
        }
        seen
    }

    /// The facts that edges from `state` wait for.
    pub fn awaited(&self, state: State) -> impl Iterator<Item = Name> {
        let node = &self.nodes[&state];
        let needs = node.edges.iter().flat_map(|edge| &edge.needs);
        needs.copied().filter(|it| !node.held.contains(it))
    }

    /// How many states and edges it has.
    pub fn size(&self) -> (usize, usize) {
        let edges = self.nodes.values().map(|node| node.edges.len());
        (self.nodes.len(), edges.sum())
    }
}
