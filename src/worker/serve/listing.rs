//! Lists the optimised PTX of a source's kernels, with each instruction's source line.

use crate::compiler::{Build, Unit};
use crate::ptx::{self, Function};
use crate::worker::job::{KernelListing, Listing, PtxLine};

pub fn of(unit: &Unit) -> Listing {
    match unit.debug().and_then(|debug| Ok((debug, unit.optimised()?))) {
        Ok((debug, optimised)) => {
            let text: Vec<&str> = optimised.texts[0].lines().collect();
            let kernels = optimised.module.kernels().map(|kernel| list(kernel, optimised, &text)).collect();
            Listing { findings: debug.warnings.clone(), kernels }
        }
        Err(findings) => Listing { findings, kernels: Vec::new() },
    }
}

fn list(kernel: &Function, build: &Build, text: &[&str]) -> KernelListing {
    let mut lines = Vec::new();
    let mut unlisted = kernel.instructions().next().map_or(0, |first| first.text_line as usize - 1);
    for instruction in kernel.instructions() {
        let start = instruction.text_line as usize - 1;
        let place = instruction.line.map(|line| build.module.place(line));
        let labels = text[unlisted.min(start)..start].iter().filter(|line| line.ends_with(':') && is_target(line));
        // A call is spread over several lines.
        unlisted = start + text[start..].iter().position(|line| line.contains(';')).map_or(1, |last| last + 1);
        let statement = text[start..unlisted].join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        let texts = labels.map(|label| label.trim().to_owned()).chain([statement]);
        lines.extend(texts.map(|text| PtxLine { text, place: place.clone() }));
    }
    KernelListing { name: ptx::readable_name(&kernel.name), lines }
}

/// Whether a branch may go to this label. The other labels only mark places for debuggers.
fn is_target(label: &str) -> bool {
    !label.starts_with("$L__tmp") && !label.starts_with("$L__func")
}
