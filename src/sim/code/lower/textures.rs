//! The mistakes that `__texture_reads.h` detects. Simulated kernels read textures through that header's code, which
//! calls a function with one of these names when a read is wrong.

use crate::finding::{Finding, Kind};
use crate::text::message;

pub fn mistake(function: &str) -> Option<Finding> {
    let (message, help) = match function.strip_prefix("__texture_")? {
        "is_not_created" => (message!(texture_not_created), message!(texture_not_created_help)),
        "is_not_linear" => (message!(texture_not_linear), message!(texture_fetch_help)),
        "is_linear" => (message!(texture_only_linear), message!(texture_fetch_help)),
        "has_integers" => (message!(texture_has_integers), message!(texture_has_integers_help)),
        "has_floats" => (message!(texture_has_floats), message!(texture_has_floats_help)),
        _ => return None,
    };
    Some(Finding::error(Kind::BadCall, message).help(help))
}
