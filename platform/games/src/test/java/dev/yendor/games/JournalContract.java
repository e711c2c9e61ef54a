package dev.yendor.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.bus.Topic;
import dev.yendor.contracts.contest.GameHosting;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.game.GameTypes;
import dev.yendor.contracts.game.ModelUsage;
import dev.yendor.contracts.game.Solution;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Page;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.IdempotencyKey;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.admission.CpuPool;
import dev.yendor.runtime.admission.MemoryBudget;
import dev.yendor.runtime.usage.OwnerLimit;
import dev.yendor.store.Database;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Outbox;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What the journal must do on any database. Each test is an owner of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class JournalContract {
    private static final int MOST_GAMES = 5;

    private List<Database> databases;
    private Journal journal;
    private Journal replica;
    private Requester me;

    record Options(Integer maxTurns, boolean replay, List<String> tags) implements NewGame {}

    record Limits(int commands, int games, int turns, long noteBytes) implements GameLimits {
        @Override
        public Optional<List<String>> perOwner() {
            return Optional.empty();
        }
    }

    abstract List<Database> openReplicas(Path folder);

    @BeforeAll
    void open(@TempDir Path folder) {
        databases = openReplicas(folder);
        journal = journalOn(databases.get(0));
        replica = journalOn(databases.get(1));
    }

    @AfterAll
    void close() {
        Set.copyOf(databases).forEach(Database::close);
    }

    @BeforeEach
    void becomeANewOwner() {
        me = owner(Ids.next());
    }

    @Test
    void everyPastTurnAndItsHistoryCanBeReadAcrossPages() {
        String id = create(10_000, null, false);
        for (int count : List.of(127, 1, 130, 42)) {
            journal.command(me, id, commands(Collections.nCopies(count, "2"), null));
        }

        for (int turn : List.of(0, 1, 127, 128, 129, 256, 299, 300)) {
            assertThat(replica.read(me, id, turn).view()).isEqualTo(2 * turn + "\n");
        }
        Page<PastStep> first = replica.history(me, id, null, 200);
        Page<PastStep> rest = replica.history(me, id, first.next(), 200);
        assertThat(first.items()).hasSize(200).startsWith(new PastStep(1, "2", true, null));
        assertThat(rest.items())
                .extracting(PastStep::turn)
                .isEqualTo(IntStream.rangeClosed(201, 300).boxed().toList());
        assertThat(rest.next()).isNull();
        assertRefused("no-such-turn", () -> journal.read(me, id, 301));
    }

    @Test
    void aWinIsScoredAndDropsTheRestOfItsRequest() {
        String id = create(10, 3, false);

        GameReply won = journal.command(me, id, commands(List.of("8", "3", "2", "1"), 0));

        assertThat(won.steps()).extracting(GameStep::reason).containsExactly(null, "too much", null);
        assertThat(won.score()).isEqualTo(new Score(3, 2, null));
        assertThat(journal.read(me, id, 2).status()).isEqualTo(GameStatus.PLAYING);
        assertRefused("game-over", () -> journal.command(me, id, commands(List.of("1"), null)));
        assertRefused("game-over", () -> journal.resign(me, id));
        assertThat(eventTypes(id)).containsExactly("created", "commanded", "won");
    }

    @Test
    void aGameIsLostAtItsLastTurnOrByResigning() {
        String timed = create(10, 2, false);
        String resigned = create(10, null, false);

        assertThat(journal.command(me, timed, commands(List.of("1", "1", "8"), null)))
                .extracting(GameReply::status, GameReply::turn, GameReply::legalCommands)
                .containsExactly(GameStatus.LOST, 2, List.of());
        assertThat(journal.resign(me, resigned).status()).isEqualTo(GameStatus.LOST);
        assertThat(journal.hint(me, resigned)).isEqualTo(Solution.UNWINNABLE);
        assertThat(eventTypes(timed)).containsExactly("created", "commanded", "lost");
        assertThat(eventTypes(resigned)).containsExactly("created", "lost");
        assertThat(journal.fork(me, resigned, null, null).status()).isEqualTo(GameStatus.PLAYING);
    }

    @Test
    void aRefusedRequestChangesNothing() {
        String id = create(10_000, null, false);
        journal.command(me, id, commands(Collections.nCopies(900, "1"), null));

        assertRefused("bad-command", () -> journal.command(me, id, commands(List.of("1", "x"), null)));
        assertRefused("stale-turn", () -> journal.command(me, id, commands(List.of("1"), 899)));
        assertRefused(
                "too-many-commands", () -> journal.command(me, id, commands(Collections.nCopies(901, "1"), null)));
        assertRefused("too-many-turns", () -> journal.command(me, id, commands(Collections.nCopies(201, "1"), null)));

        assertThat(eventTypes(id)).containsExactly("created", "commanded");
        assertThat(journal.command(me, id, commands(Collections.nCopies(200, "1"), 900))
                        .view())
                .isEqualTo("1100\n");
    }

    @Test
    void aForkKeepsItsPastAndHintsAndOutlivesItsOriginal() {
        String id = create(1000, null, false);
        journal.command(me, id, commands(Collections.nCopies(300, "1"), null));
        journal.hint(me, id);

        String fork = replica.fork(me, id, 200, null).id();
        replica.command(me, fork, commands(Collections.nCopies(100, "3"), 200));
        assertThat(journal.read(me, id, null).view()).isEqualTo("300\n");
        journal.delete(me, id);

        assertRefused("not-found", () -> replica.read(me, id, null));
        assertThat(journal.read(me, fork, 100).view()).isEqualTo("100\n");
        assertThat(journal.read(me, fork, 250))
                .extracting(GameReply::view, GameReply::forkedFrom, GameReply::hintsUsed)
                .containsExactly("350\n", id, 1);
    }

    @Test
    void clientsOnTwoReplicasNeitherLoseNorDoubleACommand() throws Exception {
        String id = create(10_000, null, false);
        ExecutorService clients = Executors.newFixedThreadPool(8);
        List<Callable<Integer>> requests = IntStream.range(0, 300)
                .mapToObj(n -> (Callable<Integer>) () -> (n % 2 == 0 ? journal : replica)
                        .command(withKey("k" + n / 2), id, commands(List.of("1"), null))
                        .turn())
                .toList();

        List<Integer> turns = new ArrayList<>();
        for (Future<Integer> reply : clients.invokeAll(requests)) {
            turns.add(reply.get());
        }
        clients.shutdown();

        assertThat(turns.stream().sorted())
                .isEqualTo(IntStream.range(2, 302).mapToObj(n -> n / 2).toList());
        assertThat(journal.read(me, id, null).view()).isEqualTo("150\n");
    }

    @Test
    void aRepeatedCreateDealsNothingAndGivesTheFirstReply() {
        var options = new Options(null, false, null);
        GameReply first = journal.create(withKey("once"), options, () -> new Deal(new Tally(5), 7L, 1));

        GameReply again = replica.create(withKey("once"), options, () -> {
            throw new AssertionError();
        });

        assertThat(Json.text(again)).isEqualTo(Json.text(first));
    }

    @Test
    void gamesAreListedNewestFirstByTagAndStatusAndOnlyToTheirOwner() {
        List<String> ids = Stream.of("a", "b", "a", "a")
                .map(tag -> create(1, null, false, tag))
                .toList();
        journal.command(me, ids.get(2), commands(List.of("1"), null));

        Page<GameSummary> first = journal.list(me, new GameFilter("a", null, null), null, 2);
        assertThat(first.items()).extracting(GameSummary::id).containsExactly(ids.get(3), ids.get(2));
        assertThat(journal.list(me, new GameFilter("a", null, null), first.next(), 2)
                        .items())
                .extracting(GameSummary::id)
                .containsExactly(ids.get(0));
        assertThat(journal.list(me, new GameFilter(null, GameStatus.WON, null), null, 9)
                        .items())
                .extracting(GameSummary::score)
                .containsExactly(new Score(1, 1, null));
        Requester other = owner("other");
        assertThat(journal.list(other, new GameFilter("a", null, null), null, 9).items())
                .isEmpty();
        assertRefused("not-found", () -> journal.command(other, ids.get(2), commands(List.of("x"), null)));
        assertRefused("not-found", () -> journal.delete(other, ids.get(2)));
    }

    @Test
    void anOwnersGamesAreBoundedAndDeletingMakesRoom() {
        List<String> ids =
                Stream.generate(() -> create(1, null, false)).limit(MOST_GAMES).toList();

        assertRefused("too-many-games", () -> journal.fork(me, ids.get(0), null, null));
        journal.delete(me, ids.get(1));
        assertThat(journal.fork(me, ids.get(0), null, null).forkedAtTurn()).isZero();
    }

    @Test
    void aLongGamesStageIsThinnedToItsEndToFitAnEvent() {
        String id = create(800, null, true);
        journal.command(me, id, commands(Collections.nCopies(800, "1"), null));

        byte[] won = events(id).get(2);

        assertThat(won.length).isLessThan(Topic.MAX_RECORD_BYTES);
        assertThat(Json.read(won, JsonNode.class).at("/data/stage/look").asText())
                .isEqualTo("from 550");
    }

    @Test
    void aRepeatGetsItsFirstReplyWhateverHasHappenedSinceAndGoesWithTheGame() {
        String id = create(1000, null, false);
        journal.command(me, id, commands(Collections.nCopies(120, "1"), null));
        GameReply first = journal.command(withKey("k"), id, commands(Collections.nCopies(20, "2"), 120));
        journal.hint(me, id);
        journal.command(me, id, commands(Collections.nCopies(200, "1"), null));
        GameReply resigned = journal.resign(withKey("end"), id);

        assertThat(replica.command(withKey("k"), id, commands(List.of("2"), 120)))
                .isEqualTo(first);
        assertThat(replica.resign(withKey("end"), id)).isEqualTo(resigned);
        assertThat(storedReplies())
                .hasSize(2)
                .allSatisfy(reply -> assertThat(reply.length).isLessThan(120));
        journal.delete(me, id);
        assertThat(storedReplies()).isEmpty();
    }

    @Test
    void anAdminsHintIsNotTheOwners() {
        String id = create(10, null, false);
        assertThat(journal.hint(new Requester(me.owner(), false, Optional.empty(), () -> false), id)
                        .commands())
                .hasSize(2);
        assertThat(journal.read(me, id, null).hintsUsed()).isZero();
    }

    @Test
    void forksCanBeLeftOutOfAListOrListedAlone() {
        String tag = "\"forkedFrom\":";
        String id = create(10, null, false, tag);
        String fork = journal.fork(me, id, null, null).id();

        assertThat(journal.list(me, new GameFilter(tag, null, false), null, 9).items())
                .extracting(GameSummary::id)
                .containsExactly(id);
        assertThat(journal.list(me, new GameFilter(null, null, true), null, 9).items())
                .extracting(GameSummary::id)
                .containsExactly(fork);
        assertThat(journal.list(me, new GameFilter(tag, null, null), null, 9).items())
                .hasSize(2);
    }

    @Test
    void aReplySaysWhichLimitOnTurnsApplies() {
        GameReply within = journal.read(me, create(10, 1100, false), null);
        GameReply past = journal.read(me, create(10, 1101, false), null);

        assertThat(within.warnings()).isNull();
        assertThat(past.turnLimit()).isEqualTo(1100);
        assertThat(past.warnings()).singleElement().asString().contains("maxTurns", "yendor.limits.turns");
    }

    private List<byte[]> storedReplies() {
        return databases
                .get(0)
                .read(sql -> sql.select("SELECT reply FROM idempotency WHERE owner = ?", me.owner())
                        .mapTo(byte[].class)
                        .list());
    }

    @Test
    void aNoteStaysWithTheFirstStepOfItsRequestAndCountsAgainstItsOwner() {
        String id = create(100, null, false);
        var usage = new ModelUsage(100, 10, 0.5);
        String wordy = "\0" + "x".repeat(16_000);
        journal.command(me, id, new CommandsRequest(List.of("1", "2"), null, wordy, usage));
        journal.command(me, id, new CommandsRequest(List.of("3"), null, "short", null));

        assertThat(replica.history(me, id, null, 10).items())
                .extracting(PastStep::note, PastStep::usage)
                .containsExactly(tuple(wordy, usage), tuple(null, null), tuple("short", null));
        assertRefused(
                "too-many-notes", () -> journal.command(me, id, new CommandsRequest(List.of("1"), null, wordy, null)));
        assertRefused("too-many-notes", () -> journal.fork(me, id, 1, null));
        assertRefused(
                "out-of-range",
                () -> journal.command(me, id, new CommandsRequest(List.of("1"), null, "é".repeat(8193), null)));
        assertRefused(
                "missing-field", () -> journal.command(me, id, new CommandsRequest(List.of(), null, "idle", null)));
        assertThat(journal.read(me, id, null).turn()).isEqualTo(3);

        journal.delete(me, id);
        journal.command(me, create(100, null, false), new CommandsRequest(List.of("1"), null, wordy, null));
    }

    @Test
    void aLostGameEndsWithHowNearItCame() {
        String id = create(36, null, false);
        journal.command(me, id, commands(List.of("9"), null));
        journal.resign(me, id);

        assertThat(journal.records().ended(me, id))
                .extracting(GameHosting.EndedGame::won, GameHosting.EndedGame::best, GameHosting.EndedGame::progress)
                .containsExactly(false, 4, 0.25);
    }

    private static CommandsRequest commands(List<String> commands, Integer expectedTurn) {
        return new CommandsRequest(commands, expectedTurn, null, null);
    }

    private String create(int target, Integer maxTurns, boolean replay, String... tags) {
        return journal.create(me, new Options(maxTurns, replay, List.of(tags)), () -> Deal.of(new Tally(target)))
                .id();
    }

    private Requester withKey(String key) {
        return new Requester(
                me.owner(), true, Optional.of(new IdempotencyKey(me.owner(), "/", key, "", "")), me.abandoned());
    }

    private List<byte[]> events(String id) {
        return databases
                .get(0)
                .read(sql -> sql.select("SELECT payload FROM outbox WHERE record_key = ? ORDER BY id", id)
                        .mapTo(byte[].class)
                        .list());
    }

    private Stream<String> eventTypes(String id) {
        return events(id).stream()
                .map(event ->
                        Json.read(event, JsonNode.class).path("type").asText().replace("yendor.game.", ""));
    }

    private static void assertRefused(String code, ThrowingCallable request) {
        assertThatThrownBy(request)
                .extracting(failure -> failure instanceof ProblemException refusal
                        ? refusal.problem().code()
                        : ((BadInputException) failure).faults().get(0).code())
                .isEqualTo(code);
    }

    private static Journal journalOn(Database database) {
        var meters = new SimpleMeterRegistry();
        var memory = new MemoryBudget(1 << 20);
        return new Journal(
                database.migrate("journal", GameTables.VERSION),
                new Idempotency(database, new OwnerLimit("reply-bytes", 1 << 30), Clock.systemUTC()),
                new GameEvents(new Outbox("/test", () -> {}), meters),
                new SearchRunner(new CpuPool(2, 8, meters), memory, meters),
                new Limits(900, MOST_GAMES, 1100, 20_000),
                new GameTypes(List.of(Tally.TYPE)));
    }

    /** An owner who sends no key, and never leaves. */
    private static Requester owner(String name) {
        return new Requester(name, true, Optional.empty(), () -> false);
    }
}
