//! How much a module may hold.

use wasmi::ResourceLimiter;
use wasmi::errors::MemoryError;
use wasmi_core::LimiterError;

/// The limits, and whether a module's latest request for room was refused.
#[derive(Clone, Copy, Default)]
pub struct Cap {
    is_reached: bool,
}

impl Cap {
    /// Room for a search that keeps to 1 GB, with its tables growing.
    pub const BYTES: usize = 2 << 30;
    const TABLES: usize = 16;
    const TABLE_ENTRIES: usize = 1 << 20;

    pub fn is_reached(self) -> bool {
        self.is_reached
    }

    fn allow(&mut self, fits: bool) -> Result<bool, LimiterError> {
        self.is_reached = !fits;
        Ok(fits)
    }
}

impl ResourceLimiter for Cap {
    fn memory_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        self.allow(desired <= Self::BYTES)
    }

    fn memory_grow_failed(&mut self, _: &MemoryError) -> Result<(), LimiterError> {
        self.allow(false).map(drop)
    }

    fn table_growing(
        &mut self,
        _: usize,
        desired: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        self.allow(desired <= Self::TABLE_ENTRIES)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        Self::TABLES
    }

    fn memories(&self) -> usize {
        1
    }
}
