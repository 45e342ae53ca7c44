//! One call of NVRTC as plain data, so that another process can make it. NVRTC compiles one thing at a time in each.

use super::headers::HEADERS;
use super::nvrtc::{self, Output, Product, Request};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub(super) name: String,
    pub(super) text: String,
    /// Each header's name and text, apart from those that are built in.
    pub(super) headers: Vec<(String, String)>,
    pub(super) options: Vec<Vec<u8>>,
    pub(super) name_expressions: Vec<String>,
    pub(super) product: Product,
}

impl Order {
    pub fn compile(&self) -> anyhow::Result<Output> {
        nvrtc::compile(&self.request())
    }

    pub(super) fn request(&self) -> Request<'_> {
        let ours = HEADERS.iter().map(|(name, text)| (name.as_str(), &**text));
        Request {
            name: &self.name,
            text: &self.text,
            headers: ours.chain(self.headers.iter().map(|(name, text)| (name.as_str(), text.as_str()))).collect(),
            options: self.options.clone(),
            name_expressions: self.name_expressions.clone(),
            product: self.product,
        }
    }
}

/// Compiles in other processes what will soon be needed. That only saves time: the output is the same without it.
pub trait Assistants: Send + Sync {
    /// Queues an order, in place of any earlier one for the same `purpose`.
    fn begin(&self, purpose: String, order: Order);

    /// Returns an order's output, and waits for that if it is being compiled. After `None`, the caller must compile it.
    fn take(&self, order: &Order) -> Option<Output>;
}
