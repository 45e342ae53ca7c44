//! The program's open files, by the value of each `FILE *`.

use super::copies::Copies;
use super::errno::Errno;
use super::stream::{Reader, Stream};
use crate::finding::{Finding, Kind};
use crate::host::abi::{Arguments, Parameter, Return};
use crate::host::access::HostMemory;
use crate::host::console::{self, Terminal};
use crate::host::outcome::Outcome;
use crate::host::task::{Entry, Input};
use crate::text::{bytes, message};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// A `FILE *`. It is only a number, and points to nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileHandle(u64);

pub const NO_FILE: FileHandle = FileHandle(0);
// Our `stdio.h` gives the standard streams these numbers.
pub const STDIN: FileHandle = FileHandle(1);
pub const STDOUT: FileHandle = FileHandle(2);
const STDERR: FileHandle = FileHandle(3);

const MAX_OPEN: usize = 256;

impl Parameter for FileHandle {
    fn decode(arguments: &mut Arguments) -> Self {
        FileHandle(arguments.take())
    }
}

impl Return for FileHandle {
    fn encode(self) -> Outcome<u64> {
        Ok(self.0)
    }
}

pub struct Files {
    /// The folder under which files may be opened. With none, no file may be.
    pub folder: Option<PathBuf>,
    /// Used only under a debugger.
    pub copies: Copies,
    open: BTreeMap<FileHandle, Stream>,
    /// Numbers are never used twice, so that a closed stream stays closed.
    last_handle: FileHandle,
    bytes_written_to_files: u64,
}

impl Files {
    pub fn new(entry: &Entry) -> Self {
        let (stdin, folder) = match entry {
            Entry::Main { input: Input::Forwarded, files, .. } => (Stream::of_keyboard(), files.clone()),
            Entry::Main { input: Input::Given(input), files, .. } => (Stream::of_bytes(input.clone()), files.clone()),
            _ => (Stream::of_bytes(Vec::new()), None),
        };
        let [stdout, stderr] = [console::Stream::Stdout, console::Stream::Stderr].map(Stream::of_screen);
        let open = [(STDIN, stdin), (STDOUT, stdout), (STDERR, stderr)].into();
        Files { folder, copies: Copies::default(), open, last_handle: STDERR, bytes_written_to_files: 0 }
    }

    /// Opens a stream on `file`. It takes the place of `replaced`, if that is given.
    pub fn add(&mut self, file: File, is_writable: bool, replaced: Option<FileHandle>) -> io::Result<FileHandle> {
        if self.open.len() >= MAX_OPEN {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.last_handle.0 += 1;
        let handle = replaced.unwrap_or(self.last_handle);
        self.open.insert(handle, Stream::of_file(file, is_writable));
        Ok(handle)
    }

    pub fn close(&mut self, handle: FileHandle) -> io::Result<()> {
        self.open.remove(&handle).map_or(Ok(()), |mut stream| stream.flush())
    }

    pub fn flush_all(&mut self) -> io::Result<()> {
        self.open.values_mut().try_for_each(Stream::flush)
    }

    /// Returns the open stream that `handle` stands for. Any other handle would crash a native program, and ends the run.
    pub fn get(&mut self, memory: &mut HostMemory, handle: FileHandle) -> Outcome<&mut Stream> {
        let Some(stream) = self.open.get_mut(&handle) else {
            let function = memory.caller.function;
            let (message, help) = match handle {
                NO_FILE => (message!(libc_null_file { function }), message!(libc_null_file_help)),
                _ => (message!(libc_closed_file { function }), message!(libc_closed_file_help)),
            };
            return Err(memory.caller.fail(Finding::error(Kind::Crash, message).help(help)));
        };
        if handle == STDIN {
            memory.work.before_blocking(memory.caller);
        }
        Ok(stream)
    }

    /// Like `get`, for a stream that is about to be read.
    pub fn reader<'r>(
        &'r mut self,
        memory: &mut HostMemory,
        terminal: &'r mut Terminal,
        handle: FileHandle,
    ) -> Outcome<Reader<'r>> {
        Ok(Reader { stream: self.get(memory, handle)?, console: terminal.console })
    }

    /// Writes to a stream, and returns whether that succeeded. If not, `errno` says why.
    pub fn write(
        &mut self,
        memory: &mut HostMemory,
        errno: &mut Errno,
        terminal: &mut Terminal,
        handle: FileHandle,
        contents: &[u8],
    ) -> Outcome<bool> {
        if let Some(screen) = self.get(memory, handle)?.screen() {
            return terminal.print(memory.caller, screen, contents).map(|()| true);
        }
        self.bytes_written_to_files += contents.len() as u64;
        let limit = memory.caller.options.limits.file_bytes();
        if self.bytes_written_to_files > limit {
            let finding = Finding::error(Kind::Limit, message!(libc_file_limit { limit: bytes(limit) }));
            return Err(memory.caller.fail(finding.help(message!(libc_file_limit_help))));
        }
        let stream = self.get(memory, handle)?;
        let written = stream.write_to_file(contents);
        stream.has_failed |= written.is_err();
        errno.value_or(memory, written.map(|()| true), false)
    }
}
