//! How much memory a run can count on, given the machine, its control groups and its own limits.

mod cgroup;
mod process;

use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

/// Each figure is in bytes, and is missing where there is no limit or no way to tell.
pub struct Memory {
    machine: Option<Supply>,
    group: Option<Supply>,
    swap: u64,
    /// What the process's own limits leave it.
    process: Option<u64>,
}

/// Memory that is shared with other processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Supply {
    total: u64,
    /// What nobody uses, or only to cache files.
    spare: u64,
}

impl Memory {
    /// The memory there is for work on so many threads.
    pub fn measure(threads: usize) -> Memory {
        let (machine, swap) = machine().unzip();
        Memory {
            machine,
            group: cgroup::supply(Path::new("/")),
            swap: swap.unwrap_or(0),
            process: process::room(threads),
        }
    }

    /// Three quarters of what is spare.
    pub fn usual_limit(&self) -> Option<u64> {
        self.shared().map(|supply| supply.spare).chain(self.process).min().map(|n| n / 4 * 3)
    }

    /// A limit past this could only end with the process killed, whatever others give up.
    pub fn ceiling(&self) -> Option<u64> {
        // A budget counts the large tables alone, so the rest of the process needs a margin.
        let own = self.process.map(|room| room / 8 * 7);
        self.shared().map(|supply| supply.total.saturating_add(self.swap)).chain(own).min()
    }

    fn shared(&self) -> impl Iterator<Item = Supply> {
        self.machine.into_iter().chain(self.group)
    }
}

/// The machine's memory, and the size of its swap.
fn machine() -> Option<(Supply, u64)> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::everything());
    let total = Some(system.total_memory()).filter(|&bytes| bytes > 0)?;
    let spare = spare(total, system.used_memory(), system.available_memory());
    // macOS adds swap as it is needed.
    let swap = if cfg!(target_os = "macos") { total } else { system.total_swap() };
    Some((Supply { total, spare }, swap))
}

/// On macOS, what is reported as available includes the pages that programs are using.
fn spare(total: u64, used: u64, available: u64) -> u64 {
    available.min(total.saturating_sub(used))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_in_use_are_not_spare() {
        assert_eq!(spare(16, 11, 13), 5);
        assert_eq!(spare(16, 3, 13), 13);
    }

    #[test]
    fn the_tightest_supply_sets_each_limit() {
        let limits = |group, process| {
            let machine = Some(Supply { total: 1600, spare: 800 });
            let memory = Memory { machine, group, swap: 100, process };
            (memory.usual_limit(), memory.ceiling())
        };
        assert_eq!(limits(None, None), (Some(600), Some(1700)));
        assert_eq!(limits(Some(Supply { total: 1000, spare: 40 }), None), (Some(30), Some(1100)));
        assert_eq!(limits(None, Some(80)), (Some(60), Some(70)));
    }
}
