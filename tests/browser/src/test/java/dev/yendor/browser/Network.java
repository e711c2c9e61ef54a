package dev.yendor.browser;

import java.util.List;
import java.util.Map;

/** Faults between a loaded page and the server, made by wrapping its {@code fetch}. They last until the next load. */
final class Network {
    private static final String INSTALL = """
            if (!window.rules) {
              const real = fetch;
              Object.assign(window, {rules: [], requests: [], held: []});
              window.fetch = (url, options = {}) => {
                const line = `${options.method ?? "GET"} ${url}`;
                requests.push({line, key: options.headers?.["Idempotency-Key"] ?? ""});
                const rule = rules.find(({pattern}) => pattern.test(line));
                return rule ? rule.answer(() => real(url, options)) : real(url, options);
              };
            }
            """;

    private final Browser browser;

    Network(Browser browser) {
        this.browser = browser;
        browser.run(INSTALL);
    }

    /** Each pattern is looked for in a line such as {@code GET /v1/stats}. */
    void cut(String pattern) {
        answer(pattern, "async () => { throw new TypeError('cut'); }");
    }

    /** The server gets the request, and the page no reply. */
    void loseReplies(String pattern) {
        answer(pattern, "async (real) => { await real(); throw new TypeError('lost'); }");
    }

    /** The same, for only the next request. */
    void loseOneReply(String pattern) {
        answer(pattern, "async (real) => { rules.shift(); await real(); throw new TypeError('lost'); }");
    }

    void refuse(String pattern, String detail) {
        answer(pattern, "async () => Response.json({detail: '" + detail + "'}, {status: 503})");
    }

    /** @param script changes {@code body}, the server's reply */
    void alter(String pattern, String script) {
        answer(
                pattern,
                "async (real) => { const body = await (await real()).json(); " + script
                        + "; return Response.json(body); }");
    }

    /** Replies wait for {@link #release}. */
    void hold(String pattern) {
        answer(
                pattern,
                "async (real) => { const reply = await real(); await new Promise((go) => held.push(go)); return reply; }");
    }

    void awaitHeld() {
        browser.await("a reply to be held", () -> browser.holds("held.length"));
    }

    void release() {
        browser.run("held.splice(0).forEach((go) => go())");
    }

    /** Ends the faults that were given this pattern. */
    void restore(String pattern) {
        browser.run("rules = rules.filter((rule) => rule.pattern.source !== arguments[0])", pattern);
    }

    void mend() {
        browser.run("rules.length = 0");
    }

    /** The Idempotency-Key of each request so far that matches, or an empty string. */
    List<String> keysOf(String pattern) {
        var all = (List<?>)
                browser.run("return requests.filter(({line}) => new RegExp(arguments[0]).test(line))", pattern);
        return all.stream()
                .map(request -> String.valueOf(((Map<?, ?>) request).get("key")))
                .toList();
    }

    private void answer(String pattern, String function) {
        browser.run("rules.unshift({pattern: new RegExp(arguments[0]), answer: " + function + "})", pattern);
    }
}
