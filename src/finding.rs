//! A finding is something to tell the learner about their code. It is data; `view` draws it.

use crate::text::{Argument, Message, ToArgument};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    CompileError,
    CompileWarning,
    ExecutionSpace,
    OutOfBounds,
    Misaligned,
    UninitializedRead,
    Race,
    BarrierDivergence,
    WarpMask,
    HostPointerOnDevice,
    DevicePointerOnHost,
    BadCopy,
    BadLaunch,
    /// The runtime or a library refuses a call, other than a copy or a launch.
    BadCall,
    UseAfterFree,
    InvalidFree,
    Leak,
    MissingSync,
    Assert,
    /// What ends a native process: division by zero, `abort`, a call through a bad pointer.
    Crash,
    WrongResult,
    OverBudget,
    Limit,
    /// Valid CUDA that we cannot run: our fault, and worded so.
    Unsupported,
    HostTiming,
    /// Valid CUDA that very rarely does what was meant. Always a warning.
    LikelyMistake,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl ToArgument for Kind {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// A line of one of the learner's own files, never of a header of ours.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Related {
    pub file: String,
    pub line: u32,
    pub message: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Finding {
    pub kind: Kind,
    pub severity: Severity,
    pub message: Message,
    pub help: Option<Message>,
    pub file: Option<String>,
    pub line: Option<u32>,
    /// Counted in characters from 1. Only the compiler knows one.
    pub column: Option<u32>,
    pub related: Vec<Related>,
    /// How many times it happened.
    pub count: u64,
}

/// A finding as `--json` shows it.
#[derive(Serialize)]
struct FindingInWords<'a> {
    kind: Kind,
    severity: Severity,
    id: String,
    message: &'a Message,
    help_id: Option<String>,
    /// Empty if there is none.
    help: String,
    file: &'a Option<String>,
    line: Option<u32>,
    column: Option<u32>,
    related: &'a [Related],
    count: u64,
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Finding::serialize(self, serializer);
        }
        let Finding { kind, severity, ref message, ref help, ref file, line, column, ref related, count } = *self;
        let (help_id, help) =
            (help.as_ref().map(Message::leading_id), help.as_ref().map(Message::to_string).unwrap_or_default());
        let id = message.leading_id();
        FindingInWords { kind, severity, id, message, help_id, help, file, line, column, related, count }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Finding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Finding, D::Error> {
        Finding::deserialize(deserializer)
    }
}

impl Finding {
    pub fn error(kind: Kind, message: Message) -> Self {
        Finding {
            kind,
            severity: Severity::Error,
            message,
            help: None,
            file: None,
            line: None,
            column: None,
            related: Vec::new(),
            count: 1,
        }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Finding { severity, ..self }
    }

    pub fn help(self, help: Message) -> Self {
        Finding { help: Some(help), ..self }
    }

    pub fn at(self, place: Option<Place>) -> Self {
        let (file, line) = place.map(|place| (place.file, place.line)).unzip();
        Finding { file, line, ..self }
    }

    /// Adds a second line to look at, if there is one.
    pub fn related(mut self, place: Option<Place>, message: Message) -> Self {
        if let Some(Place { file, line }) = place {
            self.related.push(Related { file, line, message });
        }
        self
    }

    pub fn place(&self) -> Option<Place> {
        Some(Place { file: self.file.clone()?, line: self.line? })
    }

    /// Whether both findings are of one kind and on one line.
    pub fn has_kind_and_line_of(&self, other: &Finding) -> bool {
        (self.kind, &self.file, self.line) == (other.kind, &other.file, other.line)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Findings in the order they arose, one for each kind and line. Different notes on timing may share a line.
#[derive(Debug, Default, Clone)]
pub struct Findings(Vec<Finding>);

impl Findings {
    pub fn add(&mut self, finding: Finding) {
        let repeats = |earlier: &&mut Finding| {
            (earlier.kind, earlier.severity, earlier.line) == (finding.kind, finding.severity, finding.line)
                && earlier.file == finding.file
                && (finding.line.is_some() && finding.kind != Kind::HostTiming || earlier.message == finding.message)
        };
        match self.0.iter_mut().find(repeats) {
            Some(earlier) => earlier.count += finding.count,
            None => self.0.push(finding),
        }
    }

    pub fn has_error(&self) -> bool {
        self.0.iter().any(Finding::is_error)
    }

    pub fn as_slice(&self) -> &[Finding] {
        &self.0
    }

    pub fn into_vec(self) -> Vec<Finding> {
        self.0
    }
}

impl Extend<Finding> for Findings {
    fn extend<I: IntoIterator<Item = Finding>>(&mut self, findings: I) {
        findings.into_iter().for_each(|finding| self.add(finding));
    }
}
