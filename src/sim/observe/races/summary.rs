//! What the race check of one chunk of blocks passes on to that of the whole launch.

use super::dependence::{Readers, Uses};
use super::rules::Site;
use super::{Plan, Races};

pub struct Summary {
    pub plan: Plan,
    threads_have_met: bool,
    uses: Uses,
    /// Each chunk gives bits to its sites in the order that it meets them.
    readers: Vec<(Site, Readers)>,
}

impl Races {
    /// Returns what the check has learnt, and makes it as new for another chunk.
    pub fn start_again(&mut self, plan: Plan) -> Summary {
        let Races { plan, found, uses, sites, shadows, stretches, .. } = std::mem::replace(self, Races::new(plan));
        // Which barriers are trusted changes only the speed.
        (self.shadows, self.stretches) = (shadows, stretches);
        self.shadows.values_mut().for_each(|shadow| shadow.clear());
        Summary { plan, threads_have_met: found.threads_have_met, uses, readers: sites.readers() }
    }

    /// Adds what a chunk's check has learnt. Returns a function that turns that chunk's bits into this check's.
    pub fn add_summary(&mut self, summary: &Summary) -> impl Fn(Readers) -> Readers + use<> {
        let mut own_bit = |site: Site| {
            self.sites.number(site);
            self.sites.reader(site)
        };
        let bits: Vec<(Readers, Readers)> = summary.readers.iter().map(|&(site, bit)| (bit, own_bit(site))).collect();
        let renumber =
            move |readers: Readers| bits.iter().filter(|bit| readers & bit.0 != 0).fold(0, |own, bit| own | bit.1);
        self.found.threads_have_met |= summary.threads_have_met;
        self.plan.detail = summary.plan.detail;
        let Uses { volatile_loads, branched_on, waited_on, as_data, validated } = summary.uses;
        self.uses.volatile_loads |= renumber(volatile_loads);
        self.uses.branched_on |= renumber(branched_on);
        self.uses.waited_on |= renumber(waited_on);
        self.uses.as_data |= renumber(as_data);
        self.uses.validated |= renumber(validated);
        renumber
    }
}
