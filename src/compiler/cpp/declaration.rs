//! Splits a declaration of variables into its specifiers and its declarators: `static int` and `*a = f(), b[2]`.

use super::Token;
use super::outline::{self, text_at, text_before};
use std::ops::Range;

/// Words that take brackets and declare nothing.
const WITH_ARGUMENTS: &[&str] = &["decltype", "typeof", "__typeof__", "alignas", "__align__", "__attribute__"];
const POINTER_MARKS: &[&str] = &["*", "&", "&&"];
const QUALIFIERS: &[&str] = &["const", "volatile", "__restrict__", "__restrict"];

/// Positions are indices into the tokens, which must have no directives.
pub struct Declaration {
    pub specifiers: Range<usize>,
    /// Each with its initialiser. The token at its `end` is a `,` or the `;`.
    pub declarators: Vec<Range<usize>>,
}

impl Declaration {
    /// Returns the declaration of the name at `name`, if that is a statement or is outside any function.
    pub fn of(tokens: &[Token], name: usize) -> Option<Declaration> {
        let outer = outside_parentheses(tokens, name);
        let (mut start, depth) = (outline::statement_start(tokens, outer), tokens[outer].depth);
        // Only the name comes after the class in `struct Timer { … } timer(1);`.
        if start == outer && text_before(tokens, start) == "}" {
            start = outline::statement_start(tokens, outline::enclosing(tokens, start - 1)?);
        }
        let is_label_end = |&index: &usize| {
            tokens[index].text == ":"
                && tokens[index].depth == depth
                && (index == start + 1 || tokens[start].text == "case")
        };
        let start = (start..outer).find(is_label_end).map_or(start, |colon| colon + 1);
        let mut declarators = split_at_commas(tokens, start);
        let end = declarators.last()?.end;
        if text_at(tokens, end) != ";" || end < name {
            return None;
        }
        let first = if declarators[0].contains(&name) { outer } else { first_name(tokens, declarators[0].clone())? };
        let mut split = qualified_start(tokens, first);
        let marks =
            (start..split).rev().take_while(|&it| [POINTER_MARKS, QUALIFIERS].concat().contains(&tokens[it].text));
        split = marks.filter(|&index| tokens[index].is_one_of(POINTER_MARKS)).last().unwrap_or(split);
        declarators[0].start = split;
        Some(Declaration { specifiers: start..split, declarators })
    }

    pub fn has_specifier(&self, tokens: &[Token], wanted: &[&str]) -> bool {
        let depth = tokens[self.end()].depth;
        tokens[self.specifiers.clone()].iter().any(|token| token.depth == depth && token.is_one_of(wanted))
    }

    /// Returns the position of its `;`.
    pub fn end(&self) -> usize {
        self.declarators.last().map_or(self.specifiers.end, |last| last.end)
    }
}

/// The kind of block that a declaration is directly in.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Namespace,
    Class,
    Function,
}

impl Scope {
    pub fn of(tokens: &[Token], index: usize) -> Scope {
        let is_namespace = |head: &Vec<&str>| head.contains(&"namespace") || matches!(head[..], ["extern", _]);
        let has_parameters = |head: &[&str]| head.windows(2).any(|it| it[1] == "(" && !WITH_ARGUMENTS.contains(&it[0]));
        let is_class = |head: &[&str]| head.iter().any(|word| ["struct", "class", "union"].contains(word));
        match outline::enclosing_heads(tokens, index).next().filter(|head| !is_namespace(head)) {
            None => Scope::Namespace,
            Some(head) if is_class(&head) && !has_parameters(&head) => Scope::Class,
            Some(_) => Scope::Function,
        }
    }
}

/// Returns where the initialiser of the name at `name` starts. With none, that is the declarator's end.
pub fn initialiser_start(tokens: &[Token], name: usize) -> usize {
    let after = |opening: usize| outline::closing(tokens, opening).map_or(tokens.len(), |closing| closing + 1);
    let outer = outside_parentheses(tokens, name);
    let mut next = if outer == name { name + 1 } else { after(outer) };
    // The parameters of a pointer to a function.
    if outer != name && text_at(tokens, next) == "(" {
        next = after(next);
    }
    loop {
        match text_at(tokens, next) {
            "[" => next = after(next),
            word if WITH_ARGUMENTS.contains(&word) => next = after(next + 1),
            _ => return next,
        }
    }
}

/// Returns where a name starts, with the classes and namespaces before it.
pub fn qualified_start(tokens: &[Token], mut name: usize) -> usize {
    while name > 1 && text_before(tokens, name) == "::" && tokens[name - 2].is_word() {
        name -= 2;
    }
    name
}

/// Splits at the commas that are outside brackets and template arguments, up to a `;` or a closing bracket.
pub fn split_at_commas(tokens: &[Token], start: usize) -> Vec<Range<usize>> {
    let part = |start: usize| start..outline::expression_end(tokens, start, &[",", ";"]);
    let next = |last: &Range<usize>| (text_at(tokens, last.end) == ",").then(|| part(last.end + 1));
    std::iter::successors(Some(part(start)), next).collect()
}

/// Returns the outermost `(` around `index` within its block, or `index` if there is none.
fn outside_parentheses(tokens: &[Token], index: usize) -> usize {
    let around = |&inner: &usize| outline::enclosing(tokens, inner).filter(|&opening| tokens[opening].text == "(");
    std::iter::successors(Some(index), around).last().unwrap_or(index)
}

/// Returns the name in the first declarator, or the `(` that it is in.
fn first_name(tokens: &[Token], range: Range<usize>) -> Option<usize> {
    let (start, depth) = (range.start, tokens[range.start].depth);
    let next = |&index: &usize| Some(outline::after_name(tokens, index)).filter(|&next| next < range.end);
    let outer = std::iter::successors(Some(start), next).skip(1).filter(|&index| tokens[index].depth == depth);
    outer.take_while(|&index| tokens[index].text != "=").find(|&index| {
        let (before, after) = (text_before(tokens, index), text_at(tokens, index + 1));
        match tokens[index].text {
            "(" => !WITH_ARGUMENTS.contains(&before),
            word if WITH_ARGUMENTS.contains(&word) || outline::BUILT_IN_TYPES.contains(&word) => false,
            _ if ["struct", "class", "union", "enum"].contains(&before) => false,
            // The end of a type, as in `std::string (&names)[2]`.
            _ if after == "(" && ["::", "const", "static"].contains(&before) => false,
            _ => tokens[index].is_word() && ["=", "[", ",", "(", "{"].contains(&after),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::tokens;
    use super::*;

    #[test]
    fn specifiers_end_where_the_first_declarator_starts() {
        for (code, wanted) in [
            ("int a; static const char *const it = f(1, 2), b;", "static const char | * const it = f ( 1 , 2 ) | b"),
            ("std::map<int, int> a{{1, 2}}, *it;", "std :: map < int , int > | a { { 1 , 2 } } | * it"),
            ("std::string Outer::Inner::it;", "std :: string | Outer :: Inner :: it"),
            ("class C { public: static int it = g<1, 2>(); };", "static int | it = g < 1 , 2 > ( )"),
            ("void (*it)(int) = pick();", "void | ( * it ) ( int ) = pick ( )"),
            ("int (&a)[] = b, it[n];", "int | ( & a ) [ ] = b | it [ n ]"),
            ("alignas(16) float a[2], it[n];", "alignas ( 16 ) float | a [ 2 ] | it [ n ]"),
        ] {
            let tokens = tokens(code);
            let found = Declaration::of(&tokens, tokens.iter().position(|token| token.text == "it").unwrap()).unwrap();
            let spelt = |range: Range<usize>| tokens[range].iter().map(|it| it.text).collect::<Vec<_>>().join(" ");
            let parts: Vec<_> = [found.specifiers].into_iter().chain(found.declarators).map(spelt).collect();
            assert_eq!(parts.join(" | "), wanted);
        }
    }
}
