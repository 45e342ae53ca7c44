//! Finds where an input ends, and where each of its statements ends. NVRTC checks the rest of the syntax.

use crate::compiler::cpp::{Class, Token, tokens};

pub const CONTROL: [&str; 8] = ["if", "else", "for", "while", "do", "switch", "try", "catch"];
pub const TYPE_DEFINITIONS: [&str; 5] = ["struct", "class", "union", "enum", "typedef"];
pub const FUNCTION_STARTS: [&str; 5] = ["template", "__global__", "__host__", "__forceinline__", "inline"];
pub const TYPE_WORDS: [&str; 13] =
    ["void", "bool", "char", "short", "int", "long", "unsigned", "float", "double", "size_t", "auto", "const", "dim3"];

/// Returns whether the code is incomplete, so that more lines must follow.
pub fn is_unfinished(code: &str) -> bool {
    let tokens = tokens(code);
    let is_spliced = code.trim_end().ends_with('\\');
    is_spliced || wants_more(statements(&tokens).pop().unwrap_or_default())
}

fn wants_more(statement: &[Token]) -> bool {
    let (Some(first), Some(last)) = (statement.first(), statement.last()) else { return false };
    let outer = || statement.iter().filter(|token| token.depth == 0);
    let has_parameters = || {
        let mut inside = statement.iter().skip_while(|token| token.text != "(").skip(1);
        let is_declared = statement.len() > 2 && first.is_word() && statement[1].text != "(";
        let is_parameter = |token: &Token| TYPE_WORDS.contains(&token.text);
        is_declared
            && (["void", "__device__"].contains(&first.text)
                || inside.next().is_some_and(is_parameter) && inside.next().is_some_and(|next| next.text != "("))
    };
    match last.text {
        _ if last.class == Class::Unclosed => true,
        _ if first.text == "#" => false,
        _ if last.depth > 0 => true,
        ";" => false,
        "}" => first.text == "do",
        _ if FUNCTION_STARTS.contains(&first.text) => true,
        ")" if first.text != "do" && CONTROL.contains(&first.text) => {
            let opening = statement.iter().rposition(|token| token.depth == 0 && token.text == "(");
            opening.is_some_and(|opening| CONTROL.contains(&statement[opening - 1].text))
        }
        ")" => !outer().any(|token| ["=", "<<<", "<"].contains(&token.text)) && has_parameters(),
        "]" | "++" | "--" => false,
        "else" | "do" | "try" => true,
        _ if TYPE_DEFINITIONS.contains(&first.text) && statement.len() == 2 => true,
        _ => last.class == Class::Symbol && last.text.is_ascii() && !["\"", "'", "?"].contains(&last.text),
    }
}

/// Splits an input into its outermost statements, definitions and directives. A line's end may stand for a semicolon.
pub fn statements<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let mut statements = Vec::new();
    let mut start = 0;
    for end in 1..=tokens.len() {
        if tokens.get(end).is_none_or(|next| ends_before(&tokens[start..end], next)) {
            statements.push(&tokens[start..end]);
            start = end;
        }
    }
    statements
}

fn ends_before(statement: &[Token], next: &Token) -> bool {
    let (first, last) = (statement[0], statement[statement.len() - 1]);
    let is_on_new_line = next.starts_line;
    let continues =
        next.is_one_of(&["else", "catch"]) || (first.text == "do" && next.text == "while" && !has_loop_test(statement));
    let is_initialised = || statement.iter().any(|token| token.depth == 0 && token.text == "=");
    match last.text {
        _ if first.text == "#" => is_on_new_line,
        _ if last.depth > 0 || next.depth > 0 || continues => false,
        ";" => true,
        _ if !next.is_word() && next.text != "#" => false,
        "}" if !TYPE_DEFINITIONS.contains(&first.text) && !is_initialised() => true,
        _ => is_on_new_line && !wants_more(statement),
    }
}

fn has_loop_test(statement: &[Token]) -> bool {
    statement.iter().any(|token| token.depth == 0 && token.text == "while")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_goes_on_until_it_is_whole() {
        let unfinished = [
            "__global__ void twice(int *a) {",
            "__global__ void twice(int *a)",
            "template <typename T>",
            "float half_of(float x)",
            "for (int i = 0; i < 8; i++)",
            "if (n) a[0] = 1; else",
            "int a[2] = {1,",
            "n = 1 +",
            "struct Point",
            "#define SQUARE(x) \\",
            "#define N \\\n",
            "/* a comment {",
            "do { n++; }",
        ];
        unfinished.iter().for_each(|code| assert!(is_unfinished(code), "{code}"));
        let whole = [
            "",
            "a",
            "n++",
            "twice<<<1, 8>>>(a)",
            "dim3 block(16, 16)",
            "float x(float(n))",
            "for (int i = 0; i < 8; i++) a[i] = f(i)",
            "for (int i = 0; i < 8; i++) f(i)",
            "do { n++; } while (n < 3)",
            "printf(\"{\") // (",
            "char c = '{'",
            "#include <vector>",
            "int a[2] = {1, 2}",
            "}",
        ];
        whole.iter().for_each(|code| assert!(!is_unfinished(code), "{code}"));
    }

    #[test]
    fn a_paste_is_split_with_or_without_semicolons() {
        let parts = [
            "#define N \\\n 8",
            "__global__ void\ntwice(int *a)\n{\n  a[0] *= 2;\n}",
            "int a[N] = {1, 2}",
            "if (a[0]) a[1] = 0;\nelse a[1] = 1;",
            "do a[0]--; while (a[0]);",
            "struct P { int x; };",
            "twice<<<1, N>>>(a)",
            "a",
        ];
        let code = parts.join("\n");
        let tokens = tokens(&code);
        let text = |statement: &&[Token]| &code[statement[0].start..statement[statement.len() - 1].end()];
        assert_eq!(statements(&tokens).iter().map(text).collect::<Vec<_>>(), parts);
    }
}
