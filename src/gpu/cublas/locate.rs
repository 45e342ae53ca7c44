//! Lists the places where NVIDIA's cuBLAS may be installed.

use crate::compiler::nvrtc;
use std::env;
use std::path::{Path, PathBuf};

/// Names the folder that has the library. With a folder that has none, such as `none`, no library is used.
const FOLDER_VARIABLE: &str = "CUDA_LEARN_CUBLAS";
const OLDEST_MAJOR_VERSION: u32 = 12;

/// The library, and the one that it needs.
pub struct Files {
    pub cublas: PathBuf,
    pub cublas_lt: PathBuf,
}

/// Returns the copies that a driver of this major version can run, in the order to try them. Some may not exist.
pub fn candidates(driver_major: u32) -> impl Iterator<Item = Files> {
    let folders: Box<dyn Iterator<Item = PathBuf>> = match env::var_os(FOLDER_VARIABLE).filter(|it| !it.is_empty()) {
        Some(named) => Box::new(std::iter::once(named.into())),
        None => {
            let beside_nvrtc = nvrtc::installations().into_iter().flatten().flat_map(|found| beside(found.folder()));
            // With no folder, the system searches its own.
            Box::new(beside_nvrtc.chain([PathBuf::new()]))
        }
    };
    folders.flat_map(move |folder| {
        (OLDEST_MAJOR_VERSION..=driver_major).rev().map(move |major| {
            let [cublas, cublas_lt] = ["cublas", "cublasLt"].map(|name| match cfg!(windows) {
                true => folder.join(format!("{name}64_{major}.dll")),
                false => folder.join(format!("lib{name}.so.{major}")),
            });
            Files { cublas, cublas_lt }
        })
    })
}

/// Toolkits and the wheels of CUDA 13 have all libraries in one folder. Those of CUDA 12 have a folder for each.
fn beside(nvrtc_folder: &Path) -> Vec<PathBuf> {
    let sibling = || Some(nvrtc_folder.parent()?.with_file_name("cublas").join(nvrtc_folder.file_name()?));
    std::iter::once(nvrtc_folder.to_owned()).chain(sibling()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wheel_of_cublas_is_beside_that_of_nvrtc() {
        assert_eq!(beside(Path::new("nvidia/cuda_nvrtc/lib"))[1], Path::new("nvidia/cublas/lib"));
    }
}
