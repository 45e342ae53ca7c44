//! Collecting findings while code runs. A repeat only raises a count, so it must cost little.

use crate::finding::{Finding, Kind, Severity};
use crate::ptx::{Line, Module};
use rustc_hash::FxHashMap;

/// Identifies a finding. Findings with the same key are reported once, with a count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FindingKey {
    pub kind: Kind,
    pub severity: Severity,
    pub line: Option<Line>,
}

impl FindingKey {
    pub fn error(kind: Kind, line: Option<Line>) -> FindingKey {
        FindingKey { kind, severity: Severity::Error, line }
    }
}

/// Where a debugger stops for a finding that only the race check can make.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    pub key: FindingKey,
    /// The access that is reported, or the barrier.
    pub own: ThreadAt,
    /// How many barriers its block had passed.
    pub barriers: u64,
    /// For a race: the address, and the other access.
    pub race: Option<(u64, ThreadAt)>,
}

#[derive(Debug, Clone, Copy)]
pub struct ThreadAt {
    /// Its index among all the launch's threads.
    pub thread: u64,
    pub line: Option<Line>,
    pub writes: bool,
}

#[derive(Default)]
pub struct Reports {
    pub sites: Vec<Site>,
    /// Each finding, with the address of the array that it is about, if any.
    findings: Vec<(Finding, Option<u64>)>,
    index_by_key: FxHashMap<FindingKey, usize>,
}

impl Reports {
    /// If a finding with this key exists, counts a repeat and returns true. If not, the caller must `add` the finding.
    pub fn repeats(&mut self, key: FindingKey) -> bool {
        self.index_by_key.get(&key).map(|&index| self.findings[index].0.count += 1).is_some()
    }

    pub fn add(&mut self, key: FindingKey, finding: Finding, array: Option<u64>) {
        self.index_by_key.insert(key, self.findings.len());
        self.findings.push((finding, array));
    }

    /// Adds a finding or counts a repeat. The finding is built either way, so use this only where that is cheap or
    /// rare.
    pub fn add_at(&mut self, finding: Finding, line: Option<Line>, module: &Module) {
        let key = FindingKey { kind: finding.kind, severity: finding.severity, line };
        if !self.repeats(key) {
            self.add(key, if line.is_some() { finding.at(line.map(|line| module.place(line))) } else { finding }, None);
        }
    }

    /// Takes the findings, and keeps each with a count of zero, so that it is never built again.
    pub fn take_counts(&mut self) -> Reports {
        let (findings, index_by_key) = (self.findings.clone(), self.index_by_key.clone());
        self.findings.iter_mut().for_each(|(finding, _)| finding.count = 0);
        Reports { sites: std::mem::take(&mut self.sites), findings, index_by_key }
    }

    /// Adds the findings of later blocks.
    pub fn append(&mut self, later: Reports) {
        self.sites.extend(later.sites.into_iter().filter(|site| !self.index_by_key.contains_key(&site.key)));
        let mut keys: Vec<(FindingKey, usize)> = later.index_by_key.into_iter().collect();
        keys.sort_unstable_by_key(|&(_, index)| index);
        for ((key, _), (finding, array)) in keys.into_iter().zip(later.findings) {
            match self.index_by_key.get(&key) {
                Some(&index) => self.findings[index].0.count += finding.count,
                None => self.add(key, finding, array),
            }
        }
    }

    /// How often findings of this kind have been made.
    pub fn count_of(&self, kind: Kind) -> u64 {
        self.findings.iter().filter(|(finding, _)| finding.kind == kind).map(|(finding, _)| finding.count).sum()
    }

    pub fn len(&self) -> usize {
        self.findings.len()
    }

    /// Returns the findings after the first `known`.
    #[inline]
    pub fn since(&self, known: usize) -> Vec<Finding> {
        self.findings[known..].iter().map(|(finding, _)| finding.clone()).collect()
    }

    pub fn has_error(&self) -> bool {
        self.findings.iter().any(|(finding, _)| finding.is_error())
    }

    pub fn has_error_besides(&self, key: FindingKey) -> bool {
        let has_happened = |index: usize| self.findings[index].0.count > 0;
        self.index_by_key
            .iter()
            .any(|(other, &index)| *other != key && other.severity == Severity::Error && has_happened(index))
    }

    /// Takes the findings. A race also causes reads of unset values, so other findings about a raced array are dropped.
    pub fn take(&mut self) -> Vec<Finding> {
        let Reports { mut findings, .. } = std::mem::take(self);
        // An index that overruns its array has often run into the next row first, which is a race. So put the overrun
        // first.
        let first = |kind: Kind| findings.iter().position(|(finding, _)| finding.kind == kind);
        if let Some((race, overrun)) =
            first(Kind::Race).zip(first(Kind::OutOfBounds)).filter(|(race, overrun)| race < overrun)
        {
            findings[race..=overrun].rotate_right(1);
        }
        let is_race = |finding: &Finding| finding.kind == Kind::Race && finding.is_error();
        let raced: Vec<u64> = findings.iter().filter(|(finding, _)| is_race(finding)).filter_map(|it| it.1).collect();
        // A line gets only one race finding, so also drop the findings about other arrays on that line.
        let lines: Vec<_> =
            findings.iter().filter(|(finding, _)| is_race(finding)).map(|(it, _)| (it.file.clone(), it.line)).collect();
        let follows = |(finding, array): &(Finding, Option<u64>)| {
            !is_race(finding)
                && array.is_some_and(|it| raced.contains(&it) || lines.contains(&(finding.file.clone(), finding.line)))
        };
        findings.into_iter().filter(|entry| !follows(entry)).map(|(finding, _)| finding).collect()
    }
}
