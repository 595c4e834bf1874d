package org.twinlux.gpu.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.vulkan.VK10.*;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.twinlux.core.MachineException;
import org.twinlux.gpu.testing.GpuTest;

class DeviceTest {
    private static final List<String> NAMES = List.of("NVIDIA RTX 4090, driver 580.1", "llvmpipe, driver Mesa 22.3");

    @Test
    void isChosenByIndexOrByPartOfItsName() {
        assertThat(List.of("", "0", "4090", "nvidia")).allMatch(wish -> Adapter.find(NAMES, wish) == 0);
        assertThat(List.of("1", " LLVMpipe ")).allMatch(wish -> Adapter.find(NAMES, wish) == 1);
        assertThatThrownBy(() -> Adapter.find(NAMES, "2"))
                .isInstanceOf(MachineException.class)
                .hasMessageContainingAll("TWINLUX_DEVICE=2", "1: llvmpipe");
    }

    @Test
    void timestampsWrapAround() {
        assertThat(new Adapter.Clock(36, 2).seconds((1L << 36) - 100, 499_999_900))
                .isEqualTo(1);
        assertThat(new Adapter.Clock(64, 1).seconds(-1, 999_999_999)).isEqualTo(1);
    }

    @Test
    void lossAndLackOfMemoryAreTheMachinesFailures() {
        assertThatThrownBy(() -> Results.check(VK_ERROR_DEVICE_LOST, "finish work"))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("device was lost");
        assertThatThrownBy(() -> Results.check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "create a buffer"))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("out of memory");
    }

    @Test
    @GpuTest
    void validationSeesAMissingBarrier() {
        assumeTrue(Validation.isOn());
        Device device = Device.shared();
        Lifetime.build(lifetime -> {
                    long buffer = Allocation.create(device.handle, 16, Allocation.Place.DEVICE, lifetime)
                            .handle();
                    device.commands.submit(recording -> {
                        vkCmdFillBuffer(recording, buffer, 0, 16, 1);
                        vkCmdFillBuffer(recording, buffer, 0, 16, 2);
                    });
                    return lifetime;
                })
                .close();
        assertThat(Validation.takeMessages()).singleElement().asString().containsPattern("WRITE.AFTER.WRITE");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDriverThereAreNoNamesAndOneHelpfulLine() throws IOException, InterruptedException {
        Process child = start(Map.of("VK_ICD_FILENAMES", "/nonexistent", "VK_DRIVER_FILES", "/nonexistent"));
        assertThat(output(child))
                .satisfiesExactly(
                        names -> assertThat(names).isEqualTo("[]"),
                        message -> assertThat(message).contains("no Vulkan device", "mesa-vulkan-drivers"));
        assertThat(child.waitFor()).isZero();
    }

    @Test
    @GpuTest
    @DisabledOnOs(OS.WINDOWS)
    void aSignalDuringWorkEndsTheProcessCleanly() throws IOException, InterruptedException {
        Process child = start(Map.of("TWINLUX_VALIDATE", Validation.isOn() ? "1" : "0"));
        assertThat(child.inputReader().lines().anyMatch("working"::equals)).isTrue();
        child.toHandle().destroy();
        // Validation would report here anything that outlived the device.
        assertThat(output(child)).allMatch(line -> line.contains("exiting"));
        assertThat(child.waitFor()).isEqualTo(128 + 15);
    }

    private static Process start(Map<String, String> environment) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Endless.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return builder.start();
    }

    private static List<String> output(Process child) {
        return child.inputReader()
                .lines()
                .filter(line -> !line.contains("incubator modules") && !line.startsWith("Picked up"))
                .toList();
    }

    /** Submits work until it is stopped, and closes nothing. */
    static final class Endless {
        private Endless() {}

        public static void main(String[] arguments) {
            System.out.println(Device.names());
            try {
                Device device = Device.shared();
                Buffer values = Buffer.zeroed(device, 4 << 16);
                Dispatch dispatch = KernelTest.apply(KernelTest.affine(3, 1), values, 0, 1 << 16, 1);
                System.out.println("working");
                while (true) {
                    device.run(dispatch);
                }
            } catch (MachineException failure) {
                System.out.println(failure.getMessage());
            }
        }
    }
}
