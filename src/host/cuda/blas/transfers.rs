//! The helpers that copy a vector or a matrix to or from the device. Each is a `cudaMemcpy2D`.

use super::answer::calls;
use super::status::{Answer, Refusal, Status, refuse, row_major_help};
use crate::device::explain::Array;
use crate::finding::{Finding, Kind};
use crate::host::abi::{Address, Arguments, Parameter};
use crate::host::caller::Caller;
use crate::host::cuda::calls::copy;
use crate::host::cuda::reply::treat_as_set;
use crate::host::cuda::runtime::{Parts, Program, Table};
use crate::host::cuda::state::streams::StreamHandle;
use crate::host::cuda::state::transfers::{Extent, Memcpy, Operand};
use crate::text::{Grouped, Message, message};

pub const CALLS: Table = calls! {
    "cublasSetVector" => transfer(program, { TO }, { Shape::Vector(_) }, _, _, { None }),
    "cublasGetVector" => transfer(program, { FROM }, { Shape::Vector(_) }, _, _, { None }),
    "cublasSetMatrix" => transfer(program, { TO }, { Shape::Matrix(_, _) }, _, _, { None }),
    "cublasGetMatrix" => transfer(program, { FROM }, { Shape::Matrix(_, _) }, _, _, { None }),
    "cublasSetVectorAsync" => transfer(program, { TO }, { Shape::Vector(_) }, _, _, { Some(_) }),
    "cublasGetVectorAsync" => transfer(program, { FROM }, { Shape::Vector(_) }, _, _, { Some(_) }),
    "cublasSetMatrixAsync" => transfer(program, { TO }, { Shape::Matrix(_, _) }, _, _, { Some(_) }),
    "cublasGetMatrixAsync" => transfer(program, { FROM }, { Shape::Matrix(_, _) }, _, _, { Some(_) }),
};

/// Which end must be on the device. The source comes first.
const FROM: usize = 0;
const TO: usize = 1;

#[derive(Clone, Copy)]
enum Shape {
    Vector(i32),
    /// The rows and the columns.
    Matrix(i32, i32),
}

#[derive(Clone, Copy)]
struct End {
    address: Address,
    /// A vector's step, or a matrix's leading dimension.
    step: i32,
}

impl Parameter for End {
    fn decode(arguments: &mut Arguments) -> Self {
        End { address: arguments.take(), step: arguments.take() }
    }
}

fn transfer(
    program: &mut dyn Program,
    device_end: usize,
    shape: Shape,
    element_size: i32,
    ends: [End; 2],
    stream: Option<StreamHandle>,
) -> Answer {
    let Parts { caller, work, terminal, streams, .. } = program.parts();
    let request = describe(caller, device_end, shape, element_size, ends);
    let request = request.inspect_err(|_| ends.iter().for_each(|end| treat_as_set(caller, end.address)))?;
    work.errors.sticky.map_or(Ok(()), |error| Err(Refusal::Runtime(error.into())))?;
    Ok(copy(caller, work, terminal, streams, request, stream)?)
}

fn describe(caller: &mut Caller, device_end: usize, shape: Shape, element_size: i32, ends: [End; 2]) -> Answer<Memcpy> {
    const ANY_DIRECTION: u32 = 4;
    let function = caller.function;
    let (rows, columns) = match shape {
        Shape::Vector(len) => (1, len),
        Shape::Matrix(rows, columns) => (rows, columns),
    };
    let shortest_step = ends[FROM].step.min(ends[TO].step);
    if rows.min(columns) < 0 || element_size.min(shortest_step) <= 0 {
        let is_only_length = matches!(shape, Shape::Vector(_)) && element_size.min(shortest_step) > 0;
        let status = if is_only_length { Status::MAPPING_ERROR } else { Status::INVALID_VALUE };
        return Err(refuse(caller, status, message!(blas_copy_numbers { function }), message!(blas_copy_numbers_help)));
    }
    if shortest_step < rows && columns > 0 {
        let help = if shortest_step == columns { row_major_help(function) } else { message!(blas_short_leading_help) };
        let message = message!(blas_copy_short_leading { function, leading: shortest_step, rows: Grouped::from(rows) });
        return Err(refuse(caller, Status::MAPPING_ERROR, message, help));
    }
    if rows > 0 && columns > 0 {
        check_device_end(caller, device_end, ends)?;
    }
    let bytes = |elements: i32| elements as usize * element_size as usize;
    let extent = match ends.iter().all(|end| end.step == rows) {
        true => Extent { width: bytes(rows).saturating_mul(columns as usize), height: 1 },
        false => Extent { width: bytes(rows), height: columns as usize },
    };
    let operand = |end: End| Operand { address: end.address, pitch: bytes(end.step).max(extent.width) };
    Ok(Memcpy::rows([operand(ends[TO]), operand(ends[FROM])], extent, ANY_DIRECTION))
}

fn check_device_end(caller: &mut Caller, device_end: usize, ends: [End; 2]) -> Answer {
    let found = ends.map(|end| caller.allocation_at(end.address).map(|id| &caller.memory[id]));
    let Some(on_host) = found[device_end].filter(|it| !it.storage.device_can_reach()) else { return Ok(()) };
    let array = Array::of(on_host);
    let help: Message = match found[1 - device_end] {
        _ if array.is_pointer_variable() => message!(copy_pass_pointer_help),
        Some(other) if !other.storage.host_can_reach() => message!(blas_copy_swapped_help),
        _ => message!(blas_copy_host_help),
    };
    let message =
        message!(blas_copy_host { function: caller.function, is_destination: device_end == TO, array: array.name() });
    caller.report_here(array.with_origin(Finding::error(Kind::BadCopy, message).help(help)));
    Err(Refusal::Returns(Status::MAPPING_ERROR))
}
