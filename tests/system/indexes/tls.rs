//! An index over HTTPS, which OpenSSL serves on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::Publisher;
use crate::support::{User, assert_contains};

#[test]
fn a_server_is_used_only_if_the_system_trusts_its_certificate() {
    let (publisher, player) = (Publisher::in_folder(), User::new());
    publisher.publish("lamp", "1.0.0");
    let openssl = |words: &str| {
        let mut command = Command::new("openssl");
        command
            .args(words.split_whitespace())
            .current_dir(publisher.user.path("site"));
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let certify = "req -x509 -newkey ed25519 -nodes -keyout ../key -out ../certificate -subj /CN=test \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    assert!(openssl(certify).wait().unwrap().success());
    let mut server = openssl("s_server -WWW -accept 127.0.0.1:0 -key ../key -cert ../certificate");
    let mut said = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let address = said.find_map(|it| Some(format!("https://{}", it.strip_prefix("ACCEPT ")?)));

    let add = ["index", "add", &address.unwrap(), &publisher.key];
    let untrusted = player.output(&add);
    let mut trusting = player.command(&add);
    trusting.env("SSL_CERT_FILE", publisher.user.path("certificate"));
    let trusted = trusting.output().unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_contains(&String::from_utf8_lossy(&untrusted.stderr), "certificate");
    assert_contains(&String::from_utf8_lossy(&trusted.stdout), "has 1 plugin");
}
