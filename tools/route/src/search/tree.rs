//! The states that a search has reached. Only recent ones keep a world; the rest are replayed.

use hawser::input::Buttons;
use hawser::math::Point;

use crate::course::Course;
use crate::moves::Move;
use crate::run::Run;

/// How many worlds are kept: about 100 MiB of them.
const WORLDS: usize = 768;

/// One state.
pub struct Node {
    pub parent: Option<usize>,
    /// What led here from the parent.
    pub pads: Vec<Buttons>,
    pub feet: Point,
    pub is_anchored: bool,
    pub step: usize,
    /// What it would cost to finish from here, with what has been paid so far.
    pub cost: i32,
    /// The part of that which is the way still to go.
    pub remaining: i32,
    /// The part which is for time, hazards and fragile jumps.
    pub paid: i32,
    /// Ticks spent only waiting.
    pub waited: u32,
    /// Its neighbourhood.
    pub cell: u32,
    /// The moves not yet tried, likeliest last; `None` before they are first wanted.
    pub moves: Option<Vec<(i32, Move)>>,
    pub kept: Option<usize>,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    root: Run,
    /// Worlds and whose they are, reused in rotation.
    worlds: Vec<(usize, Run)>,
    next: usize,
}

impl Tree {
    pub fn new(root: Run) -> Self {
        Self {
            nodes: Vec::new(),
            root,
            worlds: Vec::new(),
            next: 0,
        }
    }

    /// `node` and its ancestors.
    fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// `node` and its ancestors, stopping short of `ancestor`.
    fn path_back(&self, node: usize, ancestor: usize) -> Vec<usize> {
        let path = self.lineage(node).take_while(|&it| it != ancestor);
        path.collect()
    }

    /// What leads to `node` from `ancestor`.
    pub fn pads(&self, ancestor: usize, node: usize) -> Vec<Buttons> {
        let moves = self.path_back(node, ancestor).into_iter().rev();
        moves.flat_map(|it| self.nodes[it].pads.clone()).collect()
    }

    /// Keeps `run` as the world of `node`.
    pub fn keep(&mut self, node: usize, run: &Run) {
        match self.worlds.get_mut(self.next) {
            Some((owner, world)) => {
                self.nodes[*owner].kept = None;
                *owner = node;
                world.copy(run);
            }
            None => self.worlds.push((node, run.clone())),
        }
        self.nodes[node].kept = Some(self.next);
        self.next = (self.next + 1) % WORLDS;
    }

    /// Makes `run` the world of `node`.
    pub fn restore(&mut self, node: usize, run: &mut Run, course: &Course) {
        let is_kept = |it: &usize| self.nodes[*it].kept.is_some();
        let ancestor = self.lineage(node).find(is_kept).unwrap_or(0);
        let kept = self.nodes[ancestor].kept;
        run.copy(kept.map_or(&self.root, |slot| &self.worlds[slot].1));
        let path = self.path_back(node, ancestor);
        for (before, &it) in path.iter().enumerate().rev() {
            run.play(course, &self.nodes[it].pads);
            // Its near ancestors are those of its cousins too.
            if before % 6 == 0 {
                self.keep(it, run);
            }
        }
    }
}
