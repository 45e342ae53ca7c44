//! Navigates a list of tokens: brackets, template arguments, and the specifiers before a declared name.
//!
//! Every position is an index into the tokens.

use super::Token;

pub const BUILT_IN_TYPES: &[&str] =
    &["void", "bool", "char", "short", "int", "long", "unsigned", "float", "double", "size_t", "auto"];

/// Keywords that may come before a name without declaring it.
const BEFORE_EXPRESSIONS: &[&str] = &["return", "else", "do", "new", "delete", "case", "throw", "sizeof", "goto"];

/// Returns the text of the token at `index`, or an empty string if there is none.
pub fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// Returns the text of the token before `index`, or an empty string if there is none.
pub fn text_before<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    index.checked_sub(1).map_or("", |before| text_at(tokens, before))
}

/// Returns the bracket that closes the one at `opening`.
pub fn closing(tokens: &[Token], opening: usize) -> Option<usize> {
    let depth = tokens.get(opening)?.depth;
    (opening + 1..tokens.len()).find(|&index| tokens[index].depth <= depth)
}

/// Returns the innermost opening bracket around the token at `index`. For a closing bracket, that is its partner.
pub fn enclosing(tokens: &[Token], index: usize) -> Option<usize> {
    let token = tokens.get(index)?;
    let depth = token.depth + usize::from(token.is_one_of(&[")", "]", "}"]));
    tokens[..index].iter().rposition(|before| before.depth < depth)
}

/// Returns the position after the name at `name` and its template arguments, if it has any.
pub fn after_name(tokens: &[Token], name: usize) -> usize {
    if text_at(tokens, name + 1) != "<" {
        return name + 1;
    }
    let depth = tokens[name].depth;
    let mut open = 0;
    for (index, token) in tokens.iter().enumerate().skip(name + 1).filter(|(_, token)| token.depth <= depth) {
        match token.text {
            _ if token.depth < depth => break,
            ";" | "{" => break,
            "<" => open += 1,
            ">" | ">>" | ">>>" if token.text.len() >= open => return index + 1,
            ">" | ">>" | ">>>" => open -= token.text.len(),
            _ => {}
        }
    }
    name + 1
}

/// Returns the position after the expression at `start`: the first of `enders`, or a bracket that closes around it.
///
/// The `:` of its own `?` does not end it, nor does a comma between template arguments. A directive's end does.
pub fn expression_end(tokens: &[Token], start: usize, enders: &[&str]) -> usize {
    let (mut index, mut open_brackets, mut open_questions) = (start, 0, 0);
    let is_in_directive = start > 0 && tokens.get(start - 1).is_some_and(|before| before.is_in_directive);
    while let Some(token) = tokens.get(index).filter(|token| !(is_in_directive && token.starts_line)) {
        match token.text {
            "(" | "[" | "{" => open_brackets += 1,
            ")" | "]" | "}" if open_brackets == 0 => break,
            ")" | "]" | "}" => open_brackets -= 1,
            _ if open_brackets > 0 => {}
            "?" => open_questions += 1,
            ":" if open_questions > 0 => open_questions -= 1,
            text if enders.contains(&text) => break,
            _ if token.is_word() => index = after_name(tokens, index) - 1,
            _ => {}
        }
        index += 1;
    }
    index.min(tokens.len())
}

/// Returns the parts of a qualified name, such as a demangled one, without its template arguments.
pub fn without_template_arguments<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let next = |&index: &usize| match tokens.get(index)?.text {
        "operator" => Some(index + 1),
        _ => Some(after_name(tokens, index)),
    };
    std::iter::successors(Some(0), next).map_while(|index| Some(tokens.get(index)?.text)).collect()
}

/// Splits the contents of the brackets at `opening` at their commas, including commas between template arguments.
pub fn arguments<'a, 'b>(tokens: &'b [Token<'a>], opening: usize) -> Vec<&'b [Token<'a>]> {
    match closing(tokens, opening).map(|end| &tokens[opening + 1..end]) {
        None | Some([]) => Vec::new(),
        Some(inside) => inside.split(|token| token.text == "," && token.depth == tokens[opening].depth + 1).collect(),
    }
}

/// Whether parameters and then a body follow the name at `name`.
pub fn has_body(tokens: &[Token], name: usize) -> bool {
    let depth = tokens[name].depth;
    let mut outer = tokens[name..].iter().filter(|token| token.depth <= depth);
    let has_parameters = tokens[name].text == "operator" || text_at(tokens, after_name(tokens, name)) == "(";
    has_parameters && outer.find(|it| it.depth < depth || it.is_one_of(&[";", "{"])).is_some_and(|end| end.text == "{")
}

/// Whether the token at `index` is within a function that is marked for the GPU.
pub fn is_in_device_code(tokens: &[Token], index: usize) -> bool {
    enclosing_heads(tokens, index).flatten().any(|word| word == "__global__" || word == "__device__")
}

/// Whether what comes before the name at `name` could be its type, as in `float *name`. So does `a * name`.
pub fn follows_type(tokens: &[Token], name: usize) -> bool {
    let before = tokens[..name].iter().rfind(|token| !token.is_one_of(&["*", "&"]));
    before.is_some_and(|token| (token.is_word() && !token.is_one_of(BEFORE_EXPRESSIONS)) || token.text == ">")
}

/// Returns the start of the declaration or statement that holds the token at `index`, within the same brackets.
pub fn statement_start(tokens: &[Token], index: usize) -> usize {
    let depth = tokens[index].depth;
    // A `}` may also end an initialiser, as in `int a[] = {1}, b`, or a type, as in `struct { … } b;`.
    let goes_on = |brace: usize| {
        [",", "*", ">"].contains(&text_at(tokens, brace + 1))
            || (tokens[brace + 1].is_word() && [";", "=", "[", ","].contains(&text_at(tokens, brace + 2)))
    };
    let ends_earlier_one = |&before: &usize| {
        let token = tokens[before];
        token.depth < depth
            || token.is_in_directive
            || (token.depth == depth && (token.text == ";" || (token.text == "}" && !goes_on(before))))
    };
    (0..index).rfind(ends_earlier_one).map_or(0, |end| end + 1)
}

/// Returns what comes before the token at `index` in its declaration, outside any brackets: `static __device__ int`.
pub fn specifiers<'a>(tokens: &[Token<'a>], index: usize) -> Vec<&'a str> {
    let before = &tokens[statement_start(tokens, index)..index];
    before.iter().filter(|token| token.depth == tokens[index].depth).map(|token| token.text).collect()
}

/// Returns the head of each block around `index`, innermost first: `if ( )`, `__global__ void k ( )`.
pub fn enclosing_heads<'a>(tokens: &[Token<'a>], index: usize) -> impl Iterator<Item = Vec<&'a str>> {
    let openings = std::iter::successors(enclosing(tokens, index), |&opening| enclosing(tokens, opening));
    openings.filter(|&opening| tokens[opening].text == "{").map(|opening| specifiers(tokens, opening))
}

#[cfg(test)]
mod tests {
    use super::super::tokens;
    use super::*;

    fn position(tokens: &[Token], text: &str) -> usize {
        tokens.iter().position(|token| token.text == text).unwrap()
    }

    #[test]
    fn specifiers_are_those_of_the_name_alone() {
        for (code, wanted) in [
            ("constexpr int a = 1; int it(int x) { constexpr int b = 1; }", "int"),
            ("__device__ int f() const { } static\nint\nit()", "static int"),
            ("__device__ int a[] = {1, 2}, it;", "__device__ int a [ ] = { } ,"),
            ("__device__ struct { int x; } it;", "__device__ struct { }"),
            ("struct S { __device__ S() {} it() {} };", ""),
            ("#define X constexpr\n/* const */ int it;", "int"),
        ] {
            let tokens = tokens(code);
            assert_eq!(specifiers(&tokens, position(&tokens, "it")).join(" "), wanted, "{code}");
        }
    }

    #[test]
    fn template_arguments_are_passed_over() {
        for (code, wanted) in [("f<pair<int>>(a)", "("), ("f<(1 > 2)><<<1, 1>>>(a)", "<<<"), ("f < 1; a > (b)", "<")] {
            let tokens = tokens(code);
            assert_eq!(text_at(&tokens, after_name(&tokens, 0)), wanted, "{code}");
        }
    }

    #[test]
    fn a_function_ends_with_its_brace() {
        let tokens = tokens("__global__ void k() {} int main() { for (;;) { int a[it]; } }");
        let heads: Vec<_> = enclosing_heads(&tokens, position(&tokens, "it")).map(|head| head.join(" ")).collect();
        assert_eq!(heads, ["for ( )", "int main ( )"]);
    }
}
