# Tuning and decoding. Each works in a folder that holds only the phrases of its input.
# Turns a moses.ini into one for such a folder: plain tables, and the binary language model.
FILTERED_INI = r"sed 's/-table\.gz$/-table/; s/lm\.arpa$/lm.binary/'"
DECODER_FLAGS = {"moses": "-v 0 -cube-pruning-deterministic-search", "moses2": ""}[INSTALL.decoder]

# An awk program for two files: a text, then a table, of which it prints the text's phrases.
# Moses' own filter would drop every phrase of more than 10 words.
KEEP_PHRASES = """
    FILENAME == ARGV[1] {
        for (first = 1; first <= NF; first++) {
            phrase = ""
            for (last = first; last <= NF && last - first < longest; last++) {
                phrase = phrase $last " "
                wanted[phrase] = 1
            }
        }
        next
    }
    substr($0, 1, index($0, " ||| ")) in wanted
"""


rule moses_filter:
    input:
        text=fill(f"{TEXT}.en", dataset="{testset}"),
        tables=[rules.moses_phrase_table.output.table, rules.moses_reordering_table.output.table],
        provenance=provenance("moses_filter"),
    output:
        folder=temp(directory(f"{MOSES}/filtered-{{split}}-{{testset}}")),
    log:
        f"{MOSES_LOGS}/filtered-{{split}}-{{testset}}.log",
    localrule: True
    container:
        INSTALL.container
    params:
        length=RECIPE["max_phrase_length"],
        program=lambda wildcards: KEEP_PHRASES,
        job=job_of("moses_filter"),
    shell:
        moses_shell("""
            mkdir {output.folder:q}
            for table in {input.tables:q}; do
                gzip -dc "$table" |
                    awk -v longest={params.length} {params.program:q} {input.text:q} - \
                    >{output.folder:q}/"$(basename "$table" .gz)"
            done
            """)


rule moses_configure:
    input:
        provenance=provenance("moses_configure"),
    output:
        ini=f"{MOSES}/untuned.ini",
    log:
        f"{MOSES_LOGS}/untuned.ini.log",
    localrule: True
    container:
        INSTALL.container
    params:
        text=untuned_ini(RECIPE),
        job=job_of("moses_configure"),
    shell:
        moses_shell("printf %s {params.text:q} >{output.ini:q}")


rule moses_tune:
    input:
        source=fill(f"{TEXT}.en", split="tune"),
        reference=fill(SEGMENTED, split="tune"),
        ini=rules.moses_configure.output.ini,
        filtered=f"{MOSES}/filtered-tune-{{dataset}}",
        language_model=rules.moses_build_binary.output.binary,
        provenance=provenance("moses_tune"),
    output:
        ini=f"{MOSES}/moses.ini",
        work=temp(directory(f"{MOSES}/tuning")),
    log:
        f"{MOSES_LOGS}/moses.ini.log",
    benchmark:
        f"{MOSES_LOGS}/moses.ini.tsv"
    container:
        INSTALL.container
    threads: 8
    params:
        decoder=INSTALL.decoder,
        nbest=RECIPE["nbest"],
        rounds=RECIPE["tuning_rounds"],
        seed=seed_of,
        filtered_ini=FILTERED_INI,
        flags=DECODER_FLAGS,
        job=job_of("moses_tune"),
    shell:
        # The space after the seed is needed: mert-moses.pl appends its own options with none.
        # Only the weights are kept from its moses.ini, which also holds the date and the threads.
        # At BLEU 0, mert sets every weight to 0, which would make the decoder choose at random.
        moses_shell("""
            work=$(realpath {output.work:q})
            cp -r {input.filtered:q} "$work"
            {params.filtered_ini} {input.ini:q} >"$work/start.ini"
            mert-moses.pl {input.source:q} {input.reference:q} "$(type -P {params.decoder})" \
                "$work/start.ini" --working-dir "$work" --no-filter-phrase-table \
                --mertdir "$(dirname "$(type -P mert)")" --mertmertargs "--rseed {params.seed} " \
                --nbest {params.nbest} --maximum-iterations {params.rounds} \
                --threads {threads} --decoder-flags "-threads {threads} {params.flags}"
            tuned="$work/moses.ini"
            if grep -q '^# BLEU 0 ' "$tuned"; then
                tell warning: BLEU is 0 on {input.reference:q}, so the weights stay untuned.
                tuned={input.ini:q}
            fi
            awk '1; $0 == "[weight]" {{exit}}' {input.ini:q} >{output.ini:q}
            grep '^[A-Za-z]*0= ' "$tuned" >>{output.ini:q}
            """)


rule moses_tuning_curve:
    input:
        work=rules.moses_tune.output.work,
        reference=rules.moses_tune.input.reference,
        provenance=provenance("moses_tuning_curve"),
    output:
        curve=TUNING,
    log:
        f"{SYSTEM_LOGS}/tuning.tsv.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("moses_tuning_curve"),
    shell:
        step("tuning_curve of-moses {input.work:q} {input.reference:q} {output.curve:q}")


rule moses_decode:
    input:
        source=fill(f"{TEXT}.en", dataset="{testset}", split="test"),
        ini=rules.moses_tune.output.ini,
        filtered=f"{MOSES}/filtered-test-{{testset}}",
        language_model=rules.moses_build_binary.output.binary,
        provenance=provenance("moses_decode"),
    output:
        translation=TRANSLATION,
        ini=temp(f"{MOSES}/test-{{testset}}.ini"),
    log:
        f"{MOSES_LOGS}/test-{{testset}}.log",
    benchmark:
        f"{MOSES_LOGS}/test-{{testset}}.tsv"
    container:
        INSTALL.container
    threads: 8
    params:
        decoder=INSTALL.decoder,
        filtered_ini=FILTERED_INI,
        flags=DECODER_FLAGS,
        job=job_of("moses_decode"),
    shell:
        moses_shell("""
            {params.filtered_ini} {input.ini:q} >{output.ini:q}
            ini=$(realpath {output.ini:q})
            (
                cd {input.filtered:q}
                {params.decoder} -f "$ini" -threads {threads} {params.flags}
            ) <{input.source:q} | sed 's/ *$//' >{output.translation:q}
            """)


rule moses_plain_text:
    """Moses' own output, put back into text."""
    input:
        source=PLAIN_SOURCE,
        tokens=TRANSLATION,
        training=fill(SEGMENTED, split="train"),
        provenance=provenance("moses_plain_text"),
    output:
        translation=PLAIN,
    log:
        f"{SYSTEM_LOGS}/plain-{{testset}}.log",
    localrule: True
    conda:
        CONDA
    params:
        target=as_json(TARGET),
        job=job_of("moses_plain_text"),
    shell:
        step(
            "moses_text write {input.source:q} {input.tokens:q} {input.training:q}"
            " {output.translation:q} --target {params.target:q}"
        )


rule model_from_moses:
    input:
        ini=rules.moses_tune.output.ini,
        tables=rules.moses_filter.input.tables,
        arpa=LANGUAGE_MODEL,
        provenance=provenance("model_from_moses"),
    output:
        settings=f"{MODEL}/model.json",
        lm=directory(f"{MODEL}/lm"),
        phrases=directory(f"{MODEL}/phrases"),
    log:
        f"{SYSTEM_LOGS}/model.log",
    conda:
        CONDA
    params:
        folder=subpath(output.settings, parent=True),
        target=as_json(TARGET),
        job=job_of("model_from_moses"),
    shell:
        step("embedded from-moses {input.ini:q} {params.folder:q} --target {params.target:q}")
