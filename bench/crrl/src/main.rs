//! Serves crrl's GLS254 over standard input and output, a line for each request and each answer.
//!
//! A request is a command and its arguments, with single spaces between them. Bytes are in hex, so
//! an argument may be empty. The answer is `refused` where crrl refuses; a malformed request ends
//! the process.

use crrl::gls254::{Point, PrivateKey, PublicKey, Scalar};
use std::hint::black_box;
use std::io::stdin;
use std::time::Instant;

const POOL: usize = 256;

fn unhex(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|i| u8::from_str_radix(&text[i..i + 2], 16).expect("an argument is not hex"))
        .collect()
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Different inputs for each timed call, so that no branch predictor learns them.
struct Workload {
    key: PrivateKey,
    peers: Vec<[u8; 32]>,
    messages: Vec<[u8; 32]>,
    signatures: Vec<[u8; 48]>,
}

impl Workload {
    fn new() -> Self {
        let noise = |i: usize| Point::hash_to_curve("", &i.to_le_bytes()).encode();
        let key = PrivateKey::from_scalar(&Scalar::decode_reduce(&noise(2 * POOL)));
        let peers = (0..POOL).map(noise).collect();
        let messages: Vec<_> = (POOL..2 * POOL).map(noise).collect();
        let signatures = messages.iter().map(|text| key.sign("", text)).collect();
        Self {
            key,
            peers,
            messages,
            signatures,
        }
    }

    /// The µs for each of `count` calls.
    fn time(&self, operation: &str, first: usize, count: usize) -> f64 {
        let public_key = self.key.public_key.encode();
        let run: &dyn Fn(usize) = match operation {
            "exchange" => &|i| assert_ne!(black_box(self.key.ECDH(&self.peers[i])).1, 0),
            "sign" => &|i| {
                black_box(self.key.sign("", &self.messages[i]));
            },
            "verify" => &|i| {
                let key = PublicKey::decode(black_box(&public_key)).unwrap();
                assert!(key.verify(&self.signatures[i], "", &self.messages[i]));
            },
            _ => panic!("unknown operation {operation}"),
        };
        // The caches are cold after the wait for the request.
        run(0);
        let start = Instant::now();
        (first..first + count).for_each(|i| run(i % POOL));
        start.elapsed().as_secs_f64() * 1e6 / count as f64
    }
}

fn answer(request: &[&str], workload: &Workload) -> Option<String> {
    let secret = |text| PrivateKey::decode(&unhex(text));
    let point = |text| Point::decode(&unhex(text));
    let scalar = |text| Scalar::decode_reduce(&unhex(text));
    let number = |text: &str| text.parse().expect("an argument is not a number");
    Some(match *request {
        ["public-key", key] => hex(&secret(key)?.public_key.encode()),
        ["exchange", key, peer] => {
            let (shared, status) = secret(key)?.ECDH(&unhex(peer));
            (status != 0).then(|| hex(&shared))?
        }
        ["sign", key, seed, hash_name, message] => {
            hex(&secret(key)?.sign_seeded(&unhex(seed), hash_name, &unhex(message)))
        }
        ["verify", key, signature, hash_name, message] => PublicKey::decode(&unhex(key))?
            .verify(&unhex(signature), hash_name, &unhex(message))
            .to_string(),
        ["hash-to-curve", hash_name, message] => {
            hex(&Point::hash_to_curve(hash_name, &unhex(message)).encode())
        }
        ["multiply", k, p] => hex(&(point(p)? * scalar(k)).encode()),
        ["double-multiply", k, l, p] => hex(&point(p)?
            .mul_add_mulgen_vartime(&scalar(l), &scalar(k))
            .encode()),
        ["time", operation, first, count] => workload
            .time(operation, number(first), number(count))
            .to_string(),
        _ => panic!("unknown request {}", request[0]),
    })
}

fn main() {
    let workload = Workload::new();
    for line in stdin().lines() {
        let line = line.expect("the request is unreadable");
        let request: Vec<_> = line.split(' ').collect();
        println!(
            "{}",
            answer(&request, &workload).as_deref().unwrap_or("refused")
        );
    }
}
