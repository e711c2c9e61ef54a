package dev.yendor.render.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import dev.yendor.render.texture.UnreadableException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SoundTest {
    @Test
    void everyBuiltInSoundIsAudibleAndItsOwn() {
        assertThat(BuiltinSounds.names().stream()
                        .map(name -> BuiltinSounds.named(name).samples())
                        .toList())
                .allMatch(samples -> IntStream.range(0, samples.length).anyMatch(i -> samples[i] > 1000))
                .extracting(Arrays::hashCode)
                .doesNotHaveDuplicates();
    }

    @Test
    void aScenesOwnSoundAndMusicReplaceTheBuiltInOnes() {
        short[] samples = {1, -2, 300};
        Upload files = Fixtures.upload(
                "a.cub",
                "BONUS\nSOUND door d.wav\nMUSIC d.wav\n" + Fixtures.WALLS + Fixtures.ROOM,
                "d.wav",
                new Clip(samples).wav());

        SceneSource source = SceneSource.open(files, "a.cub", SceneOptions.DEFAULT, Limits.DEFAULT);

        assertThat(source.sound(0, Cue.DOOR).samples()).isEqualTo(samples);
        assertThat(source.music(0).orElseThrow().samples()).isEqualTo(samples);
        assertThat(source.sound(0, Cue.JUMP).samples())
                .isEqualTo(BuiltinSounds.named("jump").samples());
    }

    @Test
    void stereoAtTwiceTheRateIsMixedAndThinned() {
        ByteBuffer wav = ByteBuffer.wrap(new Clip(new short[] {10, 30, 0, 0, -100, 300, 0, 0}).wav())
                .order(ByteOrder.LITTLE_ENDIAN);

        assertThat(Clip.of(wav.putShort(22, (short) 2).putInt(24, 2 * Clip.RATE).array())
                        .samples())
                .containsExactly(20, 100);
    }

    @Test
    void effectsPlayOnceOverMusicThatLoops() {
        var mixer = new Mixer();
        ShortBuffer out = ShortBuffer.allocate(4);
        mixer.loop(new Clip(new short[] {100, 200}));
        mixer.play(new Clip(new short[] {1, Short.MAX_VALUE}));

        mixer.mixInto(out);

        assertThat(out.array()).containsExactly(61, Short.MAX_VALUE, 60, 120);
    }

    @Property(tries = 1000, seed = "9")
    void aMutatedWavIsRefusedOrCanBeRead(@ForAll long seed) {
        byte[] wav = Fixtures.mutate(new Clip(new short[40]).wav(), new SplitMix64(seed));
        try {
            Clip.check(wav);
            assertThat(Clip.of(wav).samples()).isNotEmpty();
        } catch (UnreadableException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
