//! Shows a run while it happens: passes its output through, and draws a progress bar while a long launch is simulated.

use super::{escape, layout, style, terminal};
use crate::text::message;
use crate::worker::Event;
use indicatif::{ProgressBar, ProgressStyle};

/// Shows the events of one run. Dropping it clears the progress bar.
#[derive(Default)]
pub struct LiveOutput {
    bar: Option<ProgressBar>,
    is_within_line: bool,
}

impl LiveOutput {
    pub fn show(&mut self, event: Event) {
        match event {
            Event::Stdout(bytes) => self.pass(&bytes, terminal::write_stdout),
            Event::Stderr(bytes) => self.pass(&bytes, terminal::write_stderr),
            Event::Slow(warning) => {
                self.clear();
                if std::mem::take(&mut self.is_within_line) {
                    terminal::write_stderr(b"\n");
                }
                let warning = escape::line(&warning.to_string());
                terminal::print_to_stderr(style::dim(layout::wrap_whole_words(&warning, terminal::width())));
            }
            // A bar would erase the line that the program has begun.
            Event::Progress { .. } if self.is_within_line => {}
            Event::Progress { kernel, blocks_done, blocks } => {
                let style = || {
                    let count = message!(live_blocks_done { done: "{human_pos}", all: "{human_len}" });
                    ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {count}"))
                        .unwrap_or(ProgressStyle::default_bar())
                };
                let bar = self.bar.get_or_insert_with(|| ProgressBar::new(blocks).with_style(style()));
                bar.set_length(blocks);
                bar.set_position(blocks_done);
                bar.set_message(escape::line(&kernel));
            }
        }
    }

    /// Returns whether the output so far ends in the middle of a line.
    pub fn is_within_line(&self) -> bool {
        self.is_within_line
    }

    fn pass(&mut self, bytes: &[u8], write: fn(&[u8])) {
        self.clear();
        self.is_within_line = !bytes.ends_with(b"\n");
        write(bytes);
    }

    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for LiveOutput {
    fn drop(&mut self) {
        self.clear();
    }
}
