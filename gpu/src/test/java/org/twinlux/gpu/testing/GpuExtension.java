package org.twinlux.gpu.testing;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.twinlux.core.MachineException;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Validation;

/** What {@link GpuTest} promises. */
public final class GpuExtension implements ExecutionCondition, AfterEachCallback, AfterAllCallback {
    /** Lines of a heading, a tab and a test's name, which {@code ./build} prints last. */
    private static final Path NOTES = Path.of("target", "gpu-test-notes.txt");

    /** Maven passes on what its command line sets. */
    private static final boolean LONG_TESTS_RUN = "".equals(System.getProperty("excludedGroups"));

    static {
        // Maven sets this from the start, since other tests may reach Vulkan first. An IDE does not.
        System.setProperty(Validation.PROPERTY, "true");
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        try {
            Device.shared();
        } catch (MachineException missing) {
            failInCiOrNote(context, "did NOT run", missing.getMessage());
            return ConditionEvaluationResult.disabled(missing.getMessage());
        }
        if (!LONG_TESTS_RUN
                && Device.shared().isSoftware()
                && AnnotationSupport.isAnnotated(context.getElement(), LongOnSoftware.class)) {
            return ConditionEvaluationResult.disabled("long on a software device; -DexcludedGroups= runs it");
        }
        if (!Validation.isOn()) {
            failInCiOrNote(
                    context,
                    "ran WITHOUT validation",
                    "no Vulkan validation layer (Debian and Ubuntu: apt install vulkan-validationlayers)");
        }
        return ConditionEvaluationResult.enabled("there is a Vulkan device");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(Validation.takeMessages()).as("Vulkan validation messages").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        afterEach(context);
    }

    private static void failInCiOrNote(ExtensionContext context, String outcome, String reason) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError("GPU tests must run in full when CI=true: " + reason);
        }
        Class<?> type = context.getRequiredTestClass();
        String method = context.getTestMethod()
                .filter(_ -> !type.isAnnotationPresent(GpuTest.class))
                .map(test -> "." + test.getName())
                .orElse("");
        String note = "These GPU tests " + outcome + ": " + reason + "\t" + type.getName() + method + "\n";
        try {
            Files.createDirectories(NOTES.getParent());
            Files.writeString(NOTES, note, CREATE, APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
