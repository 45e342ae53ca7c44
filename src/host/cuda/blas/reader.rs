//! Decodes the arguments of a call that computes, in their order, and refuses the first that cuBLAS would refuse.

use super::layers;
use super::status::{Answer, Refusal, Status, refuse, row_major_help};
use crate::device::blas::{Argument, Element, Factor, Matrix};
use crate::device::explain::Array;
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, Arguments};
use crate::host::access::HostMemory;
use crate::host::caller::Caller;
use crate::host::console::{Stream, Terminal};
use crate::host::cuda::work::Work;
use crate::text::{Grouped, Message, message};

pub struct Reader<'r, 'a> {
    pub caller: &'r mut Caller,
    pub work: &'r mut Work<'a>,
    pub terminal: &'r mut Terminal<'a>,
    pub arguments: &'r mut Arguments,
    pub has_host_pointers: bool,
    /// The arguments so far, as NVIDIA's library would be given them.
    pub taken: Vec<Argument>,
    /// How many of those cuBLAS does not count when it gives a bad parameter's number.
    pub uncounted: usize,
}

impl Reader<'_, '_> {
    pub fn word(&mut self) -> u64 {
        let word = self.arguments.take();
        self.taken.push(Argument::Word(word));
        word
    }

    pub fn integer(&mut self) -> i32 {
        self.word() as i32
    }

    /// Takes a vector's length. A negative one is no error: there is nothing to do.
    pub fn length(&mut self) -> usize {
        self.integer().try_into().unwrap_or(0)
    }

    pub fn size(&mut self, name: &str) -> Answer<usize> {
        let (value, function) = (self.integer(), self.caller.function);
        let refuse =
            |_| self.illegal(message!(blas_negative_size { function, name, value }), message!(blas_negative_size_help));
        value.try_into().map_err(refuse)
    }

    /// Takes a `cublasOperation_t`, and returns whether it transposes.
    pub fn operation(&mut self, name: &str) -> Answer<bool> {
        match self.integer() {
            value @ 0..=2 => Ok(value != 0),
            value => {
                let message = message!(blas_bad_operation { function: self.caller.function, name, value });
                Err(self.illegal(message, message!(blas_bad_operation_help)))
            }
        }
    }

    /// Takes a pointer to a number. A number on the host is read now, so the program may change it after the call.
    pub fn factor(&mut self, name: &'static str, element: Element) -> Answer<Factor> {
        let address = self.word();
        self.factor_at(self.taken.len() - 1, name, address, element)
    }

    /// Works like `factor`, for the pointer that was taken at `position`, before its type was known.
    pub fn factor_at(&mut self, position: usize, name: &'static str, address: u64, element: Element) -> Answer<Factor> {
        if !self.is_on_host(name, address)? {
            return Ok(Factor::OnDevice(Matrix::vector(name, address, element, 1, 1)));
        }
        let (mut value, size) = ([0; 8], element.size());
        value[..size].copy_from_slice(HostMemory::new(self.caller, self.work).read(Address(address), size)?);
        self.taken[position] = Argument::HostValue(value);
        Ok(Factor::Given(element.read(&value)))
    }

    /// Takes the pointer for a result that is one number.
    pub fn result(&mut self, element: Element) -> Answer<Matrix> {
        let address = self.arguments.take();
        let is_on_host = self.is_on_host("result", address)?;
        self.taken.push(if is_on_host { Argument::HostResult } else { Argument::Word(address) });
        Ok(Matrix::vector("result", address, element, 1, 1))
    }

    /// Returns whether the handle takes single numbers from the host. If so, the pointer must suit that.
    fn is_on_host(&mut self, name: &str, address: u64) -> Answer<bool> {
        let function = self.caller.function;
        if address == 0 {
            let message = message!(blas_null_number { function, name });
            return Err(refuse(self.caller, Status::INVALID_VALUE, message, message!(blas_null_number_help)));
        }
        let allocation = self.caller.allocation_at(Address(address)).map(|id| &self.caller.memory[id]);
        match allocation.filter(|allocation| self.has_host_pointers && !allocation.storage.host_can_reach()) {
            Some(allocation) => {
                let array = Array::of(allocation);
                let message = message!(blas_number_on_device { function, name, array: array.name() });
                let finding = Finding::error(Kind::DevicePointerOnHost, message);
                Err(self.caller.fail(array.with_origin(finding.help(message!(blas_number_on_device_help)))).into())
            }
            None => Ok(self.has_host_pointers),
        }
    }

    /// Takes a pointer and the step between its elements.
    pub fn vector(&mut self, name: &'static str, element: Element, len: usize) -> Matrix {
        Matrix::vector(name, self.word(), element, len, self.integer().into())
    }

    /// Works like `vector`, for the calls that refuse a step of 0.
    pub fn moving_vector(&mut self, name: &'static str, element: Element, len: usize) -> Answer<Matrix> {
        let vector = self.vector(name, element, len);
        if vector.steps[0] == 0 {
            let message = message!(blas_zero_step { function: self.caller.function, name });
            return Err(self.illegal(message, message!(blas_zero_step_help)));
        }
        Ok(vector)
    }

    /// Takes a pointer and its leading dimension. `shape` is the one that the matrix has after the transposition.
    pub fn matrix(
        &mut self,
        name: &'static str,
        element: Element,
        shape: [usize; 2],
        transposes: bool,
    ) -> Answer<Matrix> {
        let address = self.word();
        self.matrix_at(name, address, element, shape, transposes)
    }

    /// Works like `matrix`, when the pointer has been taken already.
    pub fn matrix_at(
        &mut self,
        name: &'static str,
        address: u64,
        element: Element,
        shape: [usize; 2],
        transposes: bool,
    ) -> Answer<Matrix> {
        let leading = i64::from(self.integer());
        let [rows, columns] = if transposes { [shape[1], shape[0]] } else { shape };
        if leading < rows.max(1) as i64 {
            let is_row_major = leading == columns as i64 && columns > 0;
            let help =
                if is_row_major { row_major_help(self.caller.function) } else { message!(blas_short_leading_help) };
            let (function, parameter) = (self.caller.function, format!("ld{}", name.to_lowercase()));
            let [rows, columns] = [rows, columns].map(Grouped::from);
            let message = message!(blas_short_leading { function, parameter, leading, name, rows, columns });
            return Err(self.illegal(message, help));
        }
        let stored =
            Matrix { name, address, element, shape: [rows, columns], steps: [1, leading], is_transposed: false };
        Ok(if transposes { stored.transposed() } else { stored })
    }

    /// Refuses the argument that was taken last. As cuBLAS does, it also says so on standard output.
    fn illegal(&mut self, message: Message, help: Message) -> Refusal {
        let name = self.caller.function.trim_start_matches("cublas");
        let shown = match name.strip_suffix("Ex") {
            _ if name.contains("Batched") => name.to_owned(),
            Some(stem) => stem.to_uppercase() + "_EX ",
            None => name.to_uppercase(),
        };
        let number = self.taken.len() - self.uncounted;
        // Not wording: this is cuBLAS's own line.
        let line = format!(" ** On entry to {shown:6} parameter number {number} had an illegal value\n");
        let printed = if name.ends_with("gemv") || layers::call_below(self.caller.function).is_some() {
            Ok(())
        } else {
            self.terminal.print(self.caller, Stream::Stdout, line.as_bytes())
        };
        let refusal = refuse(self.caller, Status::INVALID_VALUE, message, help);
        printed.map_or_else(Refusal::from, |()| refusal)
    }
}
