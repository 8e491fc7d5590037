//! Recognises the built-in files of release d98e08e that have been changed since.
//!
//! A pack may hold a copy of a built-in file, such as the theme that its board suggests. That copy
//! is not the designer's work, so today's file stands for it. `tests/packs/released.rs` names each
//! digest that is missing here.

use std::hash::Hasher;

#[rustfmt::skip]
const DIGESTS: [u64; 114] = [
    0x0294e6e38c12faaf, 0x03e62e569f283e1d, 0x04284791ba7c01d1, 0x062f6c4a728e110b,
    0x08d129aeeabd834e, 0x13f872a52ac86b79, 0x144b729c4fdcef14, 0x16349b5fef48a380,
    0x175cfc9e79d87527, 0x1b08e620d50337ce, 0x1f2a3591c12ea6a8, 0x208621e2edb7eeb5,
    0x2233a26d680a8a59, 0x240d724f3f4fb38f, 0x267e00e7a3a914b0, 0x26f254eb6c9c1000,
    0x31705ed2bb2321b3, 0x32e0246b89962fc8, 0x3842919b020d5f84, 0x39ee59020fbd4ec3,
    0x3b6b5b9a23c01c09, 0x3c84b6ce1a1ddcbd, 0x3db683a71d55883c, 0x3f89e60f72b3b5a5,
    0x3fe6bb983a74d123, 0x4100bda7cc2707c6, 0x41a154c9ca02f641, 0x41ab8bf4f18edadf,
    0x41e7e830eff075f1, 0x4f73dcbf48198481, 0x4fa8bd3e2d1d70fd, 0x511ecd9326832a68,
    0x52570dd2f16e7cd4, 0x56ab514f39675d49, 0x58fcf7bccfd8f70e, 0x5964494722df0867,
    0x59b1ebd23d071e6c, 0x61e4ce961a7a4a07, 0x63bdac83e9fd7e4b, 0x641a8fe075f94948,
    0x657361dfb4231cd4, 0x67cf46bf5128a8ac, 0x6af5baeb80cac8f4, 0x6c02fbd91f685bc1,
    0x6caee412e183896f, 0x6f3723dafa4f701b, 0x7049bc6def92a7d7, 0x72610e9fd7f31cca,
    0x753d84737815c197, 0x816f4412d28fedbb, 0x8246650328991bb5, 0x8392a2a606e60fde,
    0x840d442017376f65, 0x84bd2b195cec1f0e, 0x871a2d5f78665a89, 0x891f497280261d4b,
    0x8c544a7dd7b36419, 0x8cf4dfe61f608f4d, 0x91442819562406ed, 0x97602cc9f436c2f1,
    0x9d91623da0a372bf, 0xa22ea8ec81b9555c, 0xa590751f5c8f7807, 0xa925d7e25dfdf864,
    0xa9b89f4a8103ac8c, 0xad84358b2efcceb1, 0xaf67cc70996ac5f6, 0xafb5f9f019e373bb,
    0xafccabac61a4881f, 0xb157a0cce4ccd550, 0xb44301bbbdc332e0, 0xb92a6a54d12a25fb,
    0xba0d81e039ea85f1, 0xbc9a9525112d7402, 0xbd58827d213cce50, 0xc022c433e925b4ba,
    0xc09e00d2933d6d4a, 0xc18a7052c35c7952, 0xc2e432abce4ca965, 0xc5fa689ee0915873,
    0xc68bbea9565ecb5c, 0xc6d0cd058371ca68, 0xc75b6d2d8567ec48, 0xc93b9a771b2a5bdb,
    0xca06bbbec8bc59b1, 0xcbce412f4fdfa9f5, 0xcc38057776a57815, 0xcf0f5314f06335ab,
    0xd40efe806ac9b98b, 0xd5918b988d3f2917, 0xd5c2129e5922f252, 0xd5e55b5fc3e907fb,
    0xd925ce10f7fe0e1a, 0xdb6aef241f2dea0c, 0xdbf5e894d8f29a1c, 0xdfed5bf677088ae9,
    0xe0d136d52a0f17ff, 0xe42939527c8fff50, 0xe4534a3547294cd3, 0xe45d1355dbd41070,
    0xe787c3b0cb66ee01, 0xe9c35c6d4a8b570c, 0xe9e7d91eb686dd51, 0xea8a137dbf02245a,
    0xeda00c14d02c84cf, 0xee7a93e9280cf07b, 0xf1220fa36b3c1dbb, 0xf36b493b0718192f,
    0xf52fc87d3acf1a18, 0xf83b2485844c25f6, 0xfb6cc9f5aa3d4fdc, 0xfbcdc196f0fd0174,
    0xfe1aedae3b8ff84b, 0xff1a1cc5c8055e8c,
];

/// The FNV-1a hash of a built-in file's path and a text.
pub fn digest(path: &str, text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(path.as_bytes());
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Whether `text` is what the built-in file at `path` was in the release.
pub(super) fn is_former(path: &str, text: &str) -> bool {
    DIGESTS.contains(&digest(path, text))
}
