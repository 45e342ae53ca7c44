//! Rewrites `try`, `catch` and `throw`. A handler is compiled but never runs, because a `throw` ends the program.

use super::edit::Editor;
use crate::compiler::cpp::declaration::Scope;
use crate::compiler::cpp::outline::{self, BUILT_IN_TYPES, text_before};

pub const KEYWORDS: &[&str] = &["try", "catch", "throw"];

/// Returns whether anything was rewritten. `is_for_device` tells, from an offset, where nvcc refuses exceptions too.
pub fn rewrite(editor: &mut Editor, is_for_device: &dyn Fn(usize) -> bool) -> bool {
    let edits_before = editor.edits.len();
    for index in 0..editor.tokens.len() {
        let token = editor.tokens[index];
        if !token.is_one_of(KEYWORDS) || (!token.is_in_directive && is_for_device(token.start)) {
            continue;
        }
        match token.text {
            "try" => rewrite_try(editor, index),
            "catch" => _ = rewrite_catch(editor, index),
            _ => rewrite_throw(editor, index),
        }
    }
    editor.edits.len() > edits_before
}

fn rewrite_try(editor: &mut Editor, index: usize) {
    let tokens = &editor.tokens;
    // A constructor's `try` comes before its members' initialisers, and its body opens after them.
    let opens_body = |&next: &usize| {
        tokens[next].depth == tokens[index].depth
            && tokens[next].text == "{"
            && [")", "}"].contains(&text_before(tokens, next))
    };
    let body = if editor.text(index + 1) == ":" { (index..tokens.len()).find(opens_body) } else { Some(index + 1) };
    let is_in_function = Scope::of(tokens, index) == Scope::Function;
    let last_brace = body.and_then(|body| end_of_handlers(editor, body));
    match (body, last_brace) {
        (Some(body), Some(last_brace)) if !is_in_function && !tokens[index].is_in_directive => {
            editor.replace(index, "");
            editor.insert_before(body, "{ __CL_TRY");
            editor.insert_after(last_brace, "__CL_END_TRY; }");
        }
        _ => {
            editor.replace(index, "__CL_TRY");
            last_brace.into_iter().for_each(|brace| editor.insert_after(brace, "__CL_END_TRY;"));
        }
    }
}

/// Returns the brace that closes the last handler of the block at `body`, unless a macro hides it.
fn end_of_handlers(editor: &Editor, body: usize) -> Option<usize> {
    let closing = |opening: usize, closer: &str| {
        Some(outline::expression_end(&editor.tokens, opening + 1, &[])).filter(|&end| editor.text(end) == closer)
    };
    let (mut end, mut has_handler) = (closing(body, "}")?, false);
    while editor.text(end + 1) == "catch" {
        (end, has_handler) = (closing(closing(end + 2, ")")? + 1, "}")?, true);
    }
    // Another handler may be in a macro, or under an `#if`.
    let next = editor.tokens.iter().skip(end + 1).find(|token| !token.is_in_directive);
    let may_go_on = next.is_some_and(|next| next.text.to_lowercase().contains("catch"));
    (has_handler && !may_go_on).then_some(end)
}

fn rewrite_catch(editor: &mut Editor, index: usize) -> Option<()> {
    let closing = outline::closing(&editor.tokens, index + 1).filter(|_| editor.text(index + 1) == "(")?;
    let last = editor.tokens[closing - 1];
    let has_type = editor.tokens[index + 2..closing.max(index + 3) - 1].iter().any(|token| token.text != "const");
    let is_named = last.is_word()
        && has_type
        && !last.is_one_of(BUILT_IN_TYPES)
        && last.text != "const"
        && editor.text(closing - 2) != "::";
    // Not wording: C++.
    if is_named {
        editor.replace(index, "else if");
        editor.insert_before(closing, "= __cl_anything(); false");
    } else {
        editor.replace(index, "else if (!sizeof(void (*)");
        editor.insert_after(closing, "))");
    }
    Some(())
}

fn rewrite_throw(editor: &mut Editor, index: usize) {
    // `throw()` is the old way to write `noexcept`.
    if [editor.text(index + 1), editor.text(index + 2)] == ["(", ")"] {
        return;
    }
    let end = outline::expression_end(&editor.tokens, index + 1, &[";", ",", ":"]);
    let before = &editor.tokens[index.saturating_sub(5)..index];
    let after = &editor.tokens[end..editor.tokens.len().min(end + 3)];
    let is_beside_void = (text_before(&editor.tokens, index) == ":" && before.iter().any(|it| it.text == "void"))
        || (editor.text(end) == ":" && after.iter().any(|it| it.text == "void"));
    editor.replace(index, if is_beside_void { "(void)__cl_throw(" } else { "__cl_throw(" });
    editor.insert_after(end - 1, ")");
}
