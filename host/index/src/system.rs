//! Each system's TLS. All trust the certificates that the system does.

use ureq::tls::{RootCerts, TlsConfig};

/// Linux has no library that every distribution has in one version.
#[cfg(target_os = "linux")]
#[expect(
    deprecated,
    reason = "its successor is far slower to build, to guard secrets against quantum computers; an index has none"
)]
pub fn tls() -> TlsConfig {
    let ring = rustls::crypto::ring::default_provider();
    let config = TlsConfig::builder().unversioned_rustls_crypto_provider(ring.into());
    config.root_certs(RootCerts::PlatformVerifier).build()
}

#[cfg(not(target_os = "linux"))]
pub fn tls() -> TlsConfig {
    let config = TlsConfig::builder().provider(ureq::tls::TlsProvider::NativeTls);
    config.root_certs(RootCerts::PlatformVerifier).build()
}
