//! Confinement on Linux. Landlock alone would leave sockets open, and seccomp alone files.

#![allow(
    unsafe_code,
    reason = "resource limits and stray descriptors have no safe interface"
)]

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::transport::runner::MAX_MEMORY;

/// The C library sets 64 MB of address space apart for each heap, and by default makes up to eight
/// a core, which on a large machine would be all that there is.
#[cfg(target_env = "gnu")]
const MAX_HEAPS: libc::c_int = 8;

/// What the loader may read to find the system's libraries that a plugin links to.
const SYSTEM_LIBRARIES: [&str; 7] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
    "/gnu/store",
];

/// Calls that touch only the process's own memory, threads, clocks and open descriptors.
const HARMLESS: &[libc::c_long] = &[
    libc::SYS_brk,
    libc::SYS_madvise,
    libc::SYS_membarrier,
    libc::SYS_mprotect,
    libc::SYS_mremap,
    libc::SYS_munmap,
    libc::SYS_exit,
    libc::SYS_exit_group,
    libc::SYS_futex,
    libc::SYS_getpid,
    libc::SYS_gettid,
    libc::SYS_rseq,
    libc::SYS_sched_getaffinity,
    libc::SYS_sched_yield,
    libc::SYS_set_robust_list,
    libc::SYS_restart_syscall,
    libc::SYS_rt_sigaction,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_sigaltstack,
    libc::SYS_clock_getres,
    libc::SYS_clock_gettime,
    libc::SYS_clock_nanosleep,
    libc::SYS_getrandom,
    libc::SYS_getrusage,
    libc::SYS_gettimeofday,
    libc::SYS_nanosleep,
    libc::SYS_close,
    libc::SYS_fstat,
    libc::SYS_lseek,
    libc::SYS_pread64,
    libc::SYS_read,
    libc::SYS_readv,
    libc::SYS_write,
    libc::SYS_writev,
    // The loader's `fstat`. It also tells a named file's size and dates, but nothing in it.
    libc::SYS_newfstatat,
];

/// Closes every descriptor but the standard three. One that was inherited would let the plugin
/// reach a file or a socket that it cannot open.
pub fn close_inherited() {
    // SAFETY: this is a runner's first step, so nothing in it owns a descriptor yet.
    unsafe {
        if libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) != 0 {
            (3..1024).for_each(|descriptor| _ = libc::close(descriptor));
        }
    }
}

/// Caps memory, forbids core dumps, and has the kernel end the process when the host ends.
///
/// The cap is on the address space. One on data alone would miss stacks, and pages that are filled
/// and then made read-only.
pub fn limit_process() {
    for (resource, most) in [(libc::RLIMIT_AS, MAX_MEMORY), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit {
            rlim_cur: most,
            rlim_max: most,
        };
        // SAFETY: the pointer is valid for both calls. A limit can always be lowered.
        unsafe {
            libc::getrlimit(resource, &mut limit);
            limit.rlim_cur = limit.rlim_cur.min(most);
            limit.rlim_max = limit.rlim_cur;
            libc::setrlimit(resource, &limit);
        }
    }
    #[cfg(target_env = "gnu")]
    // SAFETY: this call takes no pointers, and no other thread exists yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, MAX_HEAPS);
    }
    // SAFETY: this call takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
}

/// Leaves only `library` and the system's libraries readable, and says whether that took hold.
pub fn restrict_files(library: Option<&Path>) -> bool {
    let restrict = || -> Result<RulesetStatus, landlock::RulesetError> {
        let readable = SYSTEM_LIBRARIES.iter().map(Path::new).chain(library);
        let ruleset = Ruleset::default()
            .handle_access(AccessFs::from_all(ABI::V5))?
            .create()?;
        let ruleset = ruleset.add_rules(path_beneath_rules(readable, AccessFs::ReadFile))?;
        Ok(ruleset.restrict_self()?.ruleset)
    };
    // What older versions of Landlock cannot forbid, seccomp does.
    restrict().is_ok_and(|status| status != RulesetStatus::NotEnforced)
}

/// Makes every system call fail but those listed here, and says whether that took hold.
pub fn restrict_calls() -> bool {
    filter().is_ok_and(|program| seccompiler::apply_filter(&program).is_ok())
}

fn filter() -> Result<BpfProgram, Box<dyn Error>> {
    let when = |argument, test, value: libc::c_int| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64);
        SeccompRule::new(vec![condition?])
    };
    let masked = |bits: libc::c_int| SeccompCmpOp::MaskedEq(bits as u64);
    let changing = libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC;

    let mut rules: BTreeMap<_, _> = HARMLESS.iter().map(|&call| (call, Vec::new())).collect();
    rules.extend([
        // Private memory only: shared pages stay in use after they are unmapped.
        (libc::SYS_mmap, vec![when(3, masked(libc::MAP_SHARED), 0)?]),
        // Threads, but not processes.
        (
            libc::SYS_clone,
            vec![when(0, masked(libc::CLONE_THREAD), libc::CLONE_THREAD)?],
        ),
        // Reading, which Landlock narrows to libraries.
        (
            libc::SYS_openat,
            vec![when(2, masked(changing), libc::O_RDONLY)?],
        ),
        // Signalling itself, as `abort` does.
        (
            libc::SYS_tgkill,
            vec![when(0, SeccompCmpOp::Eq, std::process::id().try_into()?)?],
        ),
        (
            libc::SYS_prctl,
            vec![when(0, SeccompCmpOp::Eq, libc::PR_SET_NAME)?],
        ),
        (
            libc::SYS_fcntl,
            vec![when(1, SeccompCmpOp::Eq, libc::F_GETFD)?],
        ),
    ]);
    // "No such call" makes the C library fall back from `clone3`, whose flags seccomp cannot see.
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    let architecture = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, refuse, SeccompAction::Allow, architecture)?.try_into()?)
}
