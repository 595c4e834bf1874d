package org.twinlux.experiments.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.twinlux.experiments.text.Json;
import tools.jackson.databind.JsonNode;

/** One page of a headless Chromium, driven through the DevTools protocol with real mouse and key events. */
final class Browser implements WebSocket.Listener, AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;
    private static final String LISTENING = "DevTools listening on ";

    /** Exceptions, dialogs, and what the browser refused or failed to load. */
    final List<String> complaints = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final StringBuilder message = new StringBuilder();
    private final Process process;
    private final WebSocket socket;
    private Map<String, Object> session = Map.of();
    private volatile CompletableFuture<Void> loaded = new CompletableFuture<>();

    /** Skips the test if there is no {@code chromium} on the path, unless CI is set. */
    Browser(Path profile) throws IOException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || Boolean.parseBoolean(System.getenv("CI")), "there is no chromium");
        List<String> command =
                new ArrayList<>(List.of(chromium.orElseThrow().toString(), "--user-data-dir=" + profile));
        command.addAll(
                List.of(("--headless --disable-gpu --disable-quic --no-first-run --disable-sync --disable-extensions"
                                + " --disable-background-networking --disable-component-update --no-startup-window"
                                + " --remote-debugging-port=0"
                                + (System.getProperty("user.name").equals("root") ? " --no-sandbox" : ""))
                        .split(" ", -1)));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        BufferedReader log = process.inputReader();
        String address = log.lines()
                .filter(line -> line.startsWith(LISTENING))
                .findFirst()
                .orElseThrow();
        Thread.ofPlatform().daemon().start(() -> log.lines().forEach(_ -> {}));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.substring(LISTENING.length())), this)
                .join();
        JsonNode page = call("Target.createTarget", Map.of("url", "about:blank"));
        JsonNode attached = call("Target.attachToTarget", Map.of("targetId", page.get("targetId"), "flatten", true));
        session = Map.of("sessionId", attached.get("sessionId"));
        Stream.of("Page", "Runtime", "Log").forEach(domain -> call(domain + ".enable", Map.of()));
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    void open(Path file) {
        loaded = new CompletableFuture<>();
        call("Page.navigate", Map.of("url", file.toUri().toString()));
        loaded.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** The value of an expression, in which {@code $} is {@code querySelector} and {@code $$} lists all matches. */
    JsonNode evaluate(String expression) {
        String scoped = "(($, $$) => (%s))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])"
                .formatted(expression);
        JsonNode reply =
                call("Runtime.evaluate", Map.of("expression", scoped, "returnByValue", true, "awaitPromise", true));
        assertThat(reply.has("exceptionDetails"))
                .as("%s gave %s", expression, reply)
                .isFalse();
        return reply.get("result").path("value");
    }

    /** Waits until an expression is true. */
    void await(String condition) {
        evaluate("""
                new Promise((resolve, reject) => {
                  setTimeout(() => reject(new Error("never true")), 30000);
                  const poll = () => (%s) ? resolve(true) : setTimeout(poll, 10);
                  poll();
                })""".formatted(condition));
    }

    /** Scrolls to the element that an expression gives, once there is one, and moves the mouse to its centre. */
    Map<String, Object> hover(String element) {
        await(element);
        JsonNode centre = evaluate("""
                (async () => {
                  let box = {}, before;
                  do {
                    before = box.y;
                    %s.scrollIntoView({block: "center"});
                    await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
                    box = %<s.getBoundingClientRect();
                  } while (box.y !== before);
                  return [box.x + box.width / 2, box.y + box.height / 2];
                })()""".formatted(element));
        Map<String, Object> at = Map.of("x", centre.get(0), "y", centre.get(1));
        mouse(at, Map.of("type", "mouseMoved"));
        return at;
    }

    void click(String element) {
        Map<String, Object> at = hover(element);
        mouse(at, Map.of("type", "mousePressed", "button", "left", "clickCount", 1));
        mouse(at, Map.of("type", "mouseReleased", "button", "left", "clickCount", 1));
    }

    void mouse(Map<String, Object> at, Map<String, Object> event) {
        call("Input.dispatchMouseEvent", merged(at, event));
    }

    void key(String type, String key) {
        call("Input.dispatchKeyEvent", Map.of("type", type, "key", key));
    }

    /** Of all its processes so far. */
    long cpuMillis() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(own -> own.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    JsonNode call(String method, Map<String, Object> parameters) {
        int id = replies.size() + 1;
        CompletableFuture<JsonNode> future = new CompletableFuture<>();
        replies.put(id, future);
        socket.sendText(Json.compact(merged(session, Map.of("id", id, "method", method, "params", parameters))), true)
                .join();
        JsonNode reply = future.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        assertThat(reply.has("error"))
                .as("%s gave %s", method, reply.path("error"))
                .isFalse();
        return reply.get("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        message.append(text);
        if (last) {
            JsonNode event = Json.MAPPER.readTree(message.toString());
            message.setLength(0);
            switch (event.path("method").asString("")) {
                case "" ->
                    replies.getOrDefault(event.get("id").asInt(), new CompletableFuture<>())
                            .complete(event);
                case "Page.loadEventFired" -> loaded.complete(null);
                case "Runtime.exceptionThrown", "Page.javascriptDialogOpening" -> complaints.add(event.toString());
                case "Log.entryAdded" -> {
                    if (event.at("/params/entry/level").asString().equals("error")) {
                        complaints.add(event.toString());
                    }
                }
                default -> {}
            }
        }
        return WebSocket.Listener.super.onText(from, text, last);
    }

    /** Ends all of its processes, which would otherwise go on writing into the profile. */
    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        socket.sendText(Json.compact(Map.of("id", 0, "method", "Browser.close")), true)
                .join();
        process.onExit()
                .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    private static Map<String, Object> merged(Map<String, Object> first, Map<String, Object> second) {
        Map<String, Object> both = new ConcurrentHashMap<>(first);
        both.putAll(second);
        return both;
    }
}
