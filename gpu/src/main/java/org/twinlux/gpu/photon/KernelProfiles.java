package org.twinlux.gpu.photon;

import org.twinlux.core.photon.KernelProfile;
import org.twinlux.gpu.vulkan.Defines;

/** What {@code photon/kernel_profile.glsl} needs. */
public final class KernelProfiles {
    private KernelProfiles() {}

    public static Defines defines(KernelProfile profile) {
        Defines defines = new Defines().set("KERNEL", profile.form());
        return profile.form() == KernelProfile.Form.TABLE ? defines.set("KERNEL_TABLE", profile.table()) : defines;
    }
}
