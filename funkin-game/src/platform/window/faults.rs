//! What a device reports while the game runs.

use std::sync::{Arc, OnceLock};

/// Has a device say when it stops, as after a driver's reset, where wgpu would panic or stay silent.
pub(super) fn watch_for_loss(device: &wgpu::Device) -> Arc<OnceLock<String>> {
    let loss = Arc::new(OnceLock::new());
    let (on_loss, on_error) = (loss.clone(), loss.clone());
    device.set_device_lost_callback(move |_, cause| _ = on_loss.set(cause));
    device.on_uncaptured_error(Arc::new(move |error| match error {
        wgpu::Error::OutOfMemory { .. } => _ = on_error.set("it is out of memory".to_owned()),

        other => log::error!("{other}"),
    }));
    loss
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_is_lost_says_so() {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
        let (device, _queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        let loss = watch_for_loss(&device);
        assert_eq!(loss.get(), None);
        device.destroy();
        _ = device.poll(wgpu::PollType::wait_indefinitely());
        assert!(loss.get().is_some());
    }
}
