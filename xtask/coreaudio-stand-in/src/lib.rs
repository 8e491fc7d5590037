//! The names from `coreaudio-sys` that the engine's sound output needs to type-check for macOS.
//! This crate is never linked.
//!
//! ```text
//! cargo xtask cross-check
//! ```
#![allow(non_snake_case, non_upper_case_globals)]

use std::ffi::c_void;

pub type OSStatus = i32;
pub type AudioQueueRef = *mut c_void;
pub type AudioQueueBufferRef = *mut AudioQueueBuffer;

type Queue = AudioQueueRef;
type Buffer = AudioQueueBufferRef;
type Opaque = *const c_void;

pub const noErr: u32 = 0;
pub const kAudioFormatLinearPCM: u32 = 0;
pub const kLinearPCMFormatFlagIsSignedInteger: u32 = 0;
pub const kLinearPCMFormatFlagIsPacked: u32 = 0;

#[repr(C)]
pub struct AudioQueueBuffer {
    pub mAudioData: *mut c_void,
    pub mAudioDataByteSize: u32,
}

#[repr(C)]
pub struct AudioStreamBasicDescription {
    pub mSampleRate: f64,
    pub mFormatID: u32,
    pub mFormatFlags: u32,
    pub mBitsPerChannel: u32,
    pub mFramesPerPacket: u32,
    pub mChannelsPerFrame: u32,
    pub mBytesPerFrame: u32,
    pub mBytesPerPacket: u32,
    pub mReserved: u32,
}

unsafe extern "C" {
    pub fn AudioQueueNewOutput(
        _: *const AudioStreamBasicDescription,
        _: Option<unsafe extern "C" fn(*mut c_void, Queue, Buffer)>,
        _: *mut c_void,
        _: Opaque,
        _: Opaque,
        _: u32,
        _: *mut Queue,
    ) -> OSStatus;
    pub fn AudioQueueAllocateBuffer(_: Queue, _: u32, _: *mut Buffer) -> OSStatus;
    pub fn AudioQueueEnqueueBuffer(_: Queue, _: Buffer, _: u32, _: Opaque) -> OSStatus;
    pub fn AudioQueueStart(_: Queue, _: Opaque) -> OSStatus;
    pub fn AudioQueueStop(_: Queue, _: u8) -> OSStatus;
    pub fn AudioQueueDispose(_: Queue, _: u8) -> OSStatus;
}
