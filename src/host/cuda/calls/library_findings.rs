//! Rewords what is found in a kernel that one of our headers launched. The learner wrote a call, and knows nothing of its
//! threads, its blocks or its parameters.

use crate::device::launch::Launch;
use crate::finding::{Finding, Kind};
use crate::ptx;
use crate::text::{Message, message};

/// Leaves a finding in the learner's own kernel as it is.
pub fn reword(finding: Finding, launch: &Launch) -> Finding {
    let (Some(call), place) = (ptx::library_call(&launch.kernel), launch.place.as_ref()) else { return finding };
    // The line is that of a function object of the learner's, if the mistake is in one.
    let own_line = finding.place().filter(|own| Some(own) != place);
    let rename = |role: &str, part: &Message| {
        (part.id() == "thread-of-block").then(|| match (finding.kind, role) {
            (Kind::Race, "other") => message!(library_another_thread),
            (Kind::Race, _) => message!(library_one_thread { call }),
            _ => message!(library_call { call }),
        })
    };
    let is_functor_suspect = own_line.is_some() || call.contains("for_each");
    let help = match (finding.kind, is_functor_suspect) {
        (Kind::OutOfBounds, true) => Some(message!(library_functor_index_help)),
        (Kind::OutOfBounds, false) => Some(message!(library_index_help)),
        (Kind::Race, true) => Some(message!(library_functor_race_help)),
        (Kind::Race, false) => Some(message!(library_race_help)),
        (Kind::HostPointerOnDevice, _) => Some(message!(library_functor_host_memory_help)),
        _ => finding.help.clone(),
    };
    let message = finding.message.clone().with_parts_replaced(&rename);
    let mut related = finding.related.clone();
    related.retain(|note| note.message != message!(kernel_launched_here));
    related.iter_mut().for_each(|note| note.message = note.message.clone().with_parts_replaced(&rename));
    let called_at = place.filter(|_| own_line.is_some()).cloned();
    let finding = Finding { message, help, related, ..finding }.at(own_line.or(place.cloned()));
    finding.related(called_at, message!(library_called_here { call }))
}
