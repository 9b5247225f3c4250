package org.shortorder.platform

import android.content.Context
import android.os.Bundle
import android.os.Handler
import android.os.HandlerThread
import android.speech.tts.TextToSpeech
import android.speech.tts.UtteranceProgressListener
import android.speech.tts.Voice
import java.util.Locale

/** Android's own text-to-speech, with only the voices that work offline. */
internal class Speaker(context: Context) {
    /** Everything runs here. Listing the voices is slow, and the main thread carries the bells' touches. */
    private val worker = Handler(HandlerThread("speaker").apply { start() }.looper)

    /** What waits for the engine to start, until it has. */
    private var waiting: MutableList<() -> Unit>? = mutableListOf()
    private val voices = mutableMapOf<String, Voice>()
    private var utterance = 0
    private var whenEnded: (() -> Unit)? = null
    private lateinit var engine: TextToSpeech

    init {
        // With no engine, the callback comes before the constructor returns; posting it puts it after.
        worker.post { engine = TextToSpeech(context) { worker.post { begin() } } }
    }

    fun hasVoice(language: String, answer: (Boolean) -> Unit) = whenStarted { answer(voiceFor(language) != null) }

    fun speak(words: Words, ended: () -> Unit) = whenStarted {
        end()
        whenEnded = ended
        val voice = voiceFor(words.language)
        val volume = Bundle().apply { putFloat(TextToSpeech.Engine.KEY_PARAM_VOLUME, words.volume) }
        val hasBegun = voice != null &&
            engine.setVoice(voice) == TextToSpeech.SUCCESS &&
            engine.speak(words.text, TextToSpeech.QUEUE_FLUSH, volume, "${++utterance}") == TextToSpeech.SUCCESS
        if (!hasBegun) end()
    }

    fun hush() = whenStarted {
        engine.stop()
        end()
    }

    private fun begin() {
        engine.setOnUtteranceProgressListener(
            object : UtteranceProgressListener() {
                override fun onStart(id: String?) {}

                override fun onDone(id: String?) {
                    worker.post { if (id == "$utterance") end() }
                }

                override fun onStop(id: String?, interrupted: Boolean) = onDone(id)

                @Deprecated("The newer callback falls back on this one")
                override fun onError(id: String?) = onDone(id)
            },
        )
        waiting.also { waiting = null }?.forEach { it() }
    }

    private fun whenStarted(act: () -> Unit) {
        worker.post { waiting?.add(act) ?: act() }
    }

    private fun end() {
        whenEnded.also { whenEnded = null }?.invoke()
    }

    /** The player's own region comes first. An engine that failed to start lists nothing. */
    private fun voiceFor(tag: String): Voice? {
        val language = Locale.forLanguageTag(tag).threeLetters()
        return voices[language] ?: runCatching { engine.voices }.getOrNull().orEmpty()
            .filter { it.locale.threeLetters() == language && !it.isNetworkConnectionRequired }
            .filter { TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in it.features.orEmpty() }
            .maxWithOrNull(compareBy({ it.locale.country == Locale.getDefault().country }, { it.quality }))
            ?.also { voices[language] = it }
    }
}

/** Some engines name their languages by three letters, and some by two. */
private fun Locale.threeLetters(): String = runCatching { isO3Language }.getOrDefault(language)
