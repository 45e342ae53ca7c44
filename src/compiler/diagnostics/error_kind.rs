//! Classifies NVRTC's errors. They have no numbers, so this module matches their English text.

use super::log::LogEntry;
use crate::text::{Message, message};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ErrorKind<'a> {
    Undefined(&'a str),
    NoMember {
        scope: &'a str,
        name: &'a str,
    },
    /// The name is the one at the caret.
    NotAScopeOrTemplate,
    /// Holds a token such as `;`, or a grammar term such as `expression`.
    Expected(&'a str),
    NoOverload(&'a str),
    NoTemplateInstance(&'a str),
    AmbiguousCall,
    NoOperator(&'a str),
    WrongArgument {
        given: &'a str,
        wanted: &'a str,
    },
    WrongValue {
        given: &'a str,
        wanted: &'a str,
    },
    /// Holds the type that the expression has instead.
    NotAPointer(&'a str),
    NotAStruct(&'a str),
    /// Holds the type, which NVRTC 12.4 does not name.
    IncompleteType(&'a str),
    ArrowOnStruct,
    NotAnInteger,
    NotAFunction,
    NotAssignable,
    NotConstant,
    BadDereference,
    VoidPointerArithmetic,
    BadArrayElement,
    TooFewArguments,
    TooManyArguments,
    TooManyMacroArguments,
    TypeInExpression,
    NoType,
    MisplacedAttribute,
    KernelNotVoid,
    KernelIsMember,
    ReturnsValueFromVoid,
    SharedInitialiser,
    DeviceVariableInFunction,
    Redeclared,
    Redefined,
    /// `is_with_library` unless the earlier declaration is in the same file.
    Clash {
        is_with_library: bool,
    },
    OpenQuote,
    OpenComment,
    LongCharacter,
    UnknownDirective,
    LateTag,
    ParameterInLength,
    RunTimeInitialiser,
    ArgumentWithDestructor,
    TypeInformation,
    WideNumber,
    /// The `static_assert` in our `<limits>` failed.
    NumericLimitsType,
    Other,
}

use ErrorKind::*;

/// The errors that hold no data, each with a phrase that identifies it.
// Not wording: NVRTC's own text.
const PHRASES: &[(&str, ErrorKind)] = &[
    ("name followed by \"::\"", NotAScopeOrTemplate),
    ("name must be a namespace", NotAScopeOrTemplate),
    (" is not a template", NotAScopeOrTemplate),
    ("more than one instance of overloaded", AmbiguousCall),
    ("operator -> or ->* applied to", ArrowOnStruct),
    ("must have integral or", NotAnInteger),
    ("apparent call must have", NotAFunction),
    ("must be a modifiable lvalue", NotAssignable),
    ("must have a constant value", NotConstant),
    ("operand of \"*\" must be a pointer", BadDereference),
    ("must be a pointer to a complete object type", VoidPointerArithmetic),
    ("an array may not have elements of this type", BadArrayElement),
    ("too many arguments in invocation of macro", TooManyMacroArguments),
    ("too few arguments in function call", TooFewArguments),
    ("too many arguments in function call", TooManyArguments),
    ("type name is not allowed", TypeInExpression),
    ("has no storage class or type specifier", NoType),
    ("explicit type is missing", NoType),
    ("\" does not apply here", MisplacedAttribute),
    ("must have a void return type", KernelNotVoid),
    ("cannot be a member function", KernelIsMember),
    ("return value type does not match", ReturnsValueFromVoid),
    ("initializer not allowed for __shared__", SharedInitialiser),
    ("\"__constant__\" variable declaration", DeviceVariableInFunction),
    ("\"__device__\" variable declaration", DeviceVariableInFunction),
    ("has already been declared", Redeclared),
    ("has already been defined", Redefined),
    ("missing closing quote", OpenQuote),
    ("comment unclosed", OpenComment),
    ("too many characters in character", LongCharacter),
    ("unrecognized preprocessing directive", UnknownDirective),
    ("had no abi_tag attribute", LateTag),
    ("a parameter is not allowed", ParameterInLength),
    ("dynamic initialization is not supported", RunTimeInitialiser),
    ("device-side kernel launch", ArgumentWithDestructor),
    ("128-bit", WideNumber),
];

/// The errors that are identified by a keyword. Only a whole word counts, because a learner's name may contain one.
const KEYWORDS: &[(&str, ErrorKind)] = &[("typeid", TypeInformation), ("dynamic_cast", TypeInformation)];

/// The text of the `static_assert` in our `<limits>`.
const NUMERIC_LIMITS_MARKER: &str = "__cl_numeric_limits_type";

/// Our headers put this before the names that NVRTC keeps for itself.
const RENAMED: &str = "__cl_";

impl<'a> ErrorKind<'a> {
    pub fn of(entry: &'a LogEntry) -> Self {
        let text = entry.text.as_str();
        // Takes the quoted parts, except the second spelling that follows some types: `"size_t" (aka "unsigned long")`.
        let parts: Vec<_> = text.split('"').collect();
        let quoted = parts.chunks_exact(2).filter(|pair| !pair[0].ends_with("(aka "));
        let quoted: Vec<_> = quoted.map(|pair| pair[1].trim_start_matches(RENAMED)).collect();
        let [first, second] = [0, 1].map(|index| quoted.get(index).copied().unwrap_or_default());
        let by_phrase = || PHRASES.iter().find(|(phrase, _)| text.contains(phrase));
        let by_keyword = || {
            let mut words = text.split(|character: char| !character.is_alphanumeric() && character != '_');
            words.find_map(|word| KEYWORDS.iter().find(|(keyword, _)| *keyword == word))
        };
        // Not wording: NVRTC's own text.
        match parts[0] {
            _ if parts.get(1) == Some(&NUMERIC_LIMITS_MARKER) => NumericLimitsType,
            // The rest of these two is the learner's own text, which may say anything.
            words if words.starts_with("#error directive") || words.starts_with("static assertion failed") => Other,
            "identifier " if text.ends_with("is undefined") => Undefined(first),
            _ if text.contains(" has no member \"") => NoMember {
                scope: if quoted.len() > 1 { first } else { "" },
                name: quoted.last().copied().unwrap_or_default(),
            },
            "expected a " => Expected(first),
            words if words.starts_with("expected ") => Expected(words.rsplit(' ').next().unwrap_or_default()),
            "no instance of overloaded function " => NoOverload(first),
            "no instance of function template " => NoTemplateInstance(first),
            "no operator " => NoOperator(first),
            "argument of type " | "no suitable conversion function from " => {
                WrongArgument { given: first, wanted: second }
            }
            "a value of type " => WrongValue { given: first, wanted: second },
            "expression must have pointer-to-object type but it has type " => NotAPointer(first),
            "expression must have class type but it has type " => NotAStruct(first),
            "incomplete type " | "incomplete type is not allowed" => IncompleteType(first),
            words if words.starts_with("declaration is incompatible with") || text.contains("cannot be overloaded") => {
                let place = text.split_once("(declared at line ").map(|(_, place)| place);
                Clash { is_with_library: place.is_none_or(|place| place.contains(" of ")) }
            }
            _ => by_phrase().or_else(by_keyword).map_or(Other, |&(_, kind)| kind),
        }
    }

    /// Whether a missing `#include` could have caused this error.
    pub fn may_lack_header(self) -> bool {
        matches!(self, Undefined(_) | NoMember { .. } | NotAScopeOrTemplate | IncompleteType(_))
    }
}

/// Returns the line that gives the types of a call's arguments or an operator's operands.
fn types_detail(entry: &LogEntry) -> Option<&str> {
    // Not wording: NVRTC's own text.
    entry.details.iter().map(|detail| detail.trim()).find(|detail| detail.contains(" types are: "))
}

/// Returns the types of the arguments or operands, as NVRTC wrote them: `(float *, int)`, `float4 + float4`.
pub fn types(entry: &LogEntry) -> &str {
    types_detail(entry).and_then(|detail| detail.split_once(": ")).map_or("", |(_, types)| types)
}

/// Replaces internal names, both the compiler's and ours, with the names that the learner wrote.
pub fn as_written(text: &str) -> String {
    text.replace(RENAMED, "").replace("Properties_v2", "Properties").replace("__nv_bool", "bool")
}

/// Returns the compiler's own text, without the names and line numbers of our headers.
pub fn compiler_message(entry: &LogEntry) -> Message {
    match ErrorKind::of(entry) {
        NumericLimitsType => message!(compile_numeric_limits_type),
        _ => message!(compiler_says { text: without_internals(entry) }),
    }
}

pub fn without_internals(entry: &LogEntry) -> String {
    // Not wording: NVRTC's own text.
    let mut text = as_written(entry.text.trim_end_matches(':'));
    if let Some((before, rest)) = text.split_once(" (declared at line ")
        && let Some((place, after)) = rest.split_once(')')
        && place.contains(" of ")
    {
        text = format!("{before}{after}");
    }
    types_detail(entry).map_or(text.clone(), |types| format!("{text}; {}", as_written(types)))
}
