# The real programs. Their rules are plain shell, because published images have no modern Python.
# Rules that take seconds are marked `localrule`, so that they do not wait in a cluster's queue.
from functools import partial

from snakemake.settings.types import DeploymentMethod

from tirgum.smt.moses.ini import REORDERING
from tirgum.workflow.moses_ini import check_recipe, untuned_ini
from tirgum.workflow.moses_install import check_install, check_paths, find_install, program_digests

with refusing_faults():
    check_recipe(RECIPE)

INSTALL = find_install(
    PLAN.config.moses, DeploymentMethod.APPTAINER in workflow.deployment_settings.deployment_method
)
PLANNER.machine_paths.append(INSTALL.quoted_path)
PLANNER.programs_in = partial(program_digests, INSTALL)
MOSES, MOSES_LOGS = f"{PATHS.system}/moses", f"{SYSTEM_LOGS}/moses"

# Word alignment: steps 1 to 3 of Moses' train-model.perl, with its options.
ALIGN = f"{MOSES}/align"


wildcard_constraints:
    giza_source="source|target",
    giza_target="source|target",


rule moses_clean:
    input:
        source=PLAN.system_text(SOURCE, "train"),
        target=PLAN.system_text(TARGET, "train"),
        provenance=provenance("moses_clean"),
    output:
        source=f"{ALIGN}/clean.source",
        target=f"{ALIGN}/clean.target",
        raw_source=temp(f"{ALIGN}/raw.source"),
        raw_target=temp(f"{ALIGN}/raw.target"),
    log:
        f"{MOSES_LOGS}/align/clean.log",
    localrule: True
    container:
        INSTALL.container
    params:
        folder=subpath(output.source, parent=True),
        max_length=RECIPE.max_length,
        job=job_of("moses_clean"),
    shell:
        INSTALL.script("""
            cp {input.source:q} {output.raw_source:q}
            cp {input.target:q} {output.raw_target:q}
            clean-corpus-n.perl {params.folder:q}/raw source target {params.folder:q}/clean \
                1 {params.max_length}
            if [ ! -s {output.source:q} ]; then
                tell error: {input.target:q}: no pair has 1 to {params.max_length} tokens a side. \
                    Raise max_length.
                exit 1
            fi
            """)


rule moses_mkcls:
    input:
        text=f"{ALIGN}/clean.{{giza_source}}",
        provenance=provenance("moses_mkcls"),
    output:
        classes=f"{ALIGN}/{{giza_source}}.vcb.classes",
        members=temp(f"{ALIGN}/{{giza_source}}.vcb.classes.cats"),
    log:
        f"{MOSES_LOGS}/align/{{giza_source}}.classes.log",
    benchmark:
        f"{MOSES_LOGS}/align/{{giza_source}}.classes.tsv"
    container:
        INSTALL.container
    params:
        job=job_of("moses_mkcls"),
    shell:
        INSTALL.script("mkcls -c50 -n2 -p{input.text:q} -V{output.classes:q} opt")


rule moses_number_words:
    input:
        source=rules.moses_clean.output.source,
        target=rules.moses_clean.output.target,
        provenance=provenance("moses_number_words"),
    output:
        source=f"{ALIGN}/source.vcb",
        target=f"{ALIGN}/target.vcb",
        source_target=f"{ALIGN}/source-target.snt",
        target_source=f"{ALIGN}/target-source.snt",
    log:
        f"{MOSES_LOGS}/align/vcb.log",
    localrule: True
    container:
        INSTALL.container
    params:
        job=job_of("moses_number_words"),
    shell:
        INSTALL.script("""
            plain2snt {input.source:q} {input.target:q} -vcb1 {output.source:q} -vcb2 {output.target:q} \
                -snt1 {output.source_target:q} -snt2 {output.target_source:q}
            """)


rule moses_mgiza:
    input:
        source=f"{ALIGN}/{{giza_source}}.vcb",
        target=f"{ALIGN}/{{giza_target}}.vcb",
        classes=[f"{ALIGN}/source.vcb.classes", f"{ALIGN}/target.vcb.classes"],
        pairs=f"{ALIGN}/{{giza_source}}-{{giza_target}}.snt",
        provenance=provenance("moses_mgiza"),
    output:
        alignment=f"{ALIGN}/{{giza_source}}-{{giza_target}}.A3",
        work=temp(directory(f"{ALIGN}/{{giza_source}}-{{giza_target}}")),
    log:
        f"{MOSES_LOGS}/align/{{giza_source}}-{{giza_target}}.log",
    benchmark:
        f"{MOSES_LOGS}/align/{{giza_source}}-{{giza_target}}.tsv"
    container:
        INSTALL.container
    threads: 1  # with more, counts are summed in a different order on every run
    params:
        job=job_of("moses_mgiza"),
    shell:
        INSTALL.script("""
            mkdir {output.work:q}
            snt2cooc {output.work:q}/cooc {input.source:q} {input.target:q} {input.pairs:q}
            mgiza -ncpus 1 -s {input.source:q} -t {input.target:q} -c {input.pairs:q} \
                -CoocurrenceFile {output.work:q}/cooc -o {output.work:q}/giza \
                -m1 5 -m2 0 -mh 5 -m3 3 -m4 3 -p0 0.999 -nsmooth 4 -model4smoothfactor 0.4 \
                -nodumps 1 -onlyaldumps 1
            mv {output.work:q}/giza.A3.final.part* {output.alignment:q}
            """)


rule moses_symmetrise:
    input:
        direct=f"{ALIGN}/source-target.A3",
        inverse=f"{ALIGN}/target-source.A3",
        provenance=provenance("moses_symmetrise"),
    output:
        alignment=f"{MOSES}/alignment",
    log:
        f"{MOSES_LOGS}/alignment.log",
    localrule: True
    container:
        INSTALL.container
    params:
        job=job_of("moses_symmetrise"),
    shell:
        INSTALL.script("""
            giza2bal.pl -d {input.direct:q} -i {input.inverse:q} |
                symal -alignment=grow -diagonal=yes -final=yes -both=yes >{output.alignment:q}
            """)


# The language model, and the tables: steps 4 to 7 of Moses' train-model.perl, with its options.
SORT = "sort --buffer-size=500M --parallel=1"


rule moses_lmplz:
    input:
        text=PLAN.system_text(TARGET, PLAN.lm_split),
        provenance=provenance("moses_lmplz"),
    output:
        arpa=PATHS.arpa,
    log:
        f"{MOSES_LOGS}/lm.arpa.log",
    benchmark:
        f"{MOSES_LOGS}/lm.arpa.tsv"
    container:
        INSTALL.container
    params:
        order=RECIPE.lm_order,
        job=job_of("moses_lmplz"),
    shell:
        # The fallback applies only where a corpus is too small to estimate discounts from.
        INSTALL.script("""
            lmplz --order {params.order} --discount_fallback --memory 500M \
                --temp_prefix {output.arpa:q}. --text {input.text:q} --arpa {output.arpa:q}
            """)


rule moses_build_binary:
    input:
        arpa=PATHS.arpa,
        provenance=provenance("moses_build_binary"),
    output:
        binary=f"{MOSES}/lm.binary",
    log:
        f"{MOSES_LOGS}/lm.binary.log",
    localrule: True
    container:
        INSTALL.container
    params:
        job=job_of("moses_build_binary"),
    shell:
        INSTALL.script("build_binary {input.arpa:q} {output.binary:q}")


rule moses_extract:
    input:
        source=rules.moses_clean.output.source,
        target=rules.moses_clean.output.target,
        alignment=rules.moses_symmetrise.output.alignment,
        provenance=provenance("moses_extract"),
    output:
        direct=temp(f"{MOSES}/extract"),
        inverse=temp(f"{MOSES}/extract.inv"),
        orientations=temp(f"{MOSES}/extract.o"),
    log:
        f"{MOSES_LOGS}/extract.log",
    benchmark:
        f"{MOSES_LOGS}/extract.tsv"
    container:
        INSTALL.container
    params:
        length=RECIPE.max_phrase_length,
        sort=SORT,
        job=job_of("moses_extract"),
    shell:
        INSTALL.script("""
            extract {input.target:q} {input.source:q} {input.alignment:q} {output.direct:q} \
                {params.length} orientation --model wbe-msd
            for file in {output:q}; do {params.sort} -o "$file" "$file"; done
            """)


rule moses_phrase_table:
    input:
        source=rules.moses_clean.output.source,
        target=rules.moses_clean.output.target,
        alignment=rules.moses_symmetrise.output.alignment,
        direct=rules.moses_extract.output.direct,
        inverse=rules.moses_extract.output.inverse,
        provenance=provenance("moses_phrase_table"),
    output:
        table=f"{MOSES}/phrase-table.gz",
        work=temp(directory(f"{MOSES}/scoring")),
    log:
        f"{MOSES_LOGS}/phrase-table.log",
    benchmark:
        f"{MOSES_LOGS}/phrase-table.tsv"
    container:
        INSTALL.container
    params:
        sort=SORT,
        job=job_of("moses_phrase_table"),
    shell:
        INSTALL.script("""
            work={output.work:q}
            mkdir "$work"
            get-lexical.perl {input.source:q} {input.target:q} {input.alignment:q} "$work/lex"
            score {input.direct:q} "$work/lex.f2e" "$work/direct"
            score {input.inverse:q} "$work/lex.e2f" "$work/inverse" --Inverse
            {params.sort} -o "$work/inverse" "$work/inverse"
            consolidate "$work/direct" "$work/inverse" "$work/table"
            gzip --fast --no-name <"$work/table" >{output.table:q}
            """)


rule moses_reordering_table:
    input:
        orientations=rules.moses_extract.output.orientations,
        provenance=provenance("moses_reordering_table"),
    output:
        table=f"{MOSES}/reordering-table.gz",
    log:
        f"{MOSES_LOGS}/reordering-table.log",
    benchmark:
        f"{MOSES_LOGS}/reordering-table.tsv"
    container:
        INSTALL.container
    params:
        model=REORDERING,
        job=job_of("moses_reordering_table"),
    shell:
        INSTALL.script("""
            lexical-reordering-score {input.orientations:q} 0.5 {output.table:q}. \
                --model "wbe msd {params.model}"
            mv {output.table:q}.{params.model}.gz {output.table:q}
            """)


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
        text=PLAN.system_text(SOURCE, "{split}", "{testset}"),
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
        length=RECIPE.max_phrase_length,
        program=lambda wildcards: KEEP_PHRASES,
        job=job_of("moses_filter"),
    shell:
        INSTALL.script("""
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
        INSTALL.script("printf %s {params.text:q} >{output.ini:q}")


rule moses_tune:
    input:
        source=PLAN.system_text(SOURCE, "tune"),
        reference=PLAN.system_text(TARGET, "tune"),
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
        nbest=RECIPE.nbest,
        rounds=RECIPE.tuning_rounds,
        seed=seed_of,
        filtered_ini=FILTERED_INI,
        flags=DECODER_FLAGS,
        job=job_of("moses_tune"),
    shell:
        # The space after the seed is needed: mert-moses.pl appends its own options with none.
        # Only the weights are kept from its moses.ini, which also holds the date and the threads.
        # At BLEU 0, mert sets every weight to 0, which would make the decoder choose at random.
        INSTALL.script("""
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
        reference=PLAN.system_text(TARGET, "tune"),
        provenance=provenance("moses_tuning_curve"),
    output:
        out=PATHS.curve,
    log:
        f"{SYSTEM_LOGS}/tuning.tsv.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("moses_tuning_curve"),
    shell:
        step("moses:tuning_curve")


rule moses_decode:
    input:
        source=PLAN.system_text(SOURCE, "test", "{testset}"),
        ini=rules.moses_tune.output.ini,
        filtered=f"{MOSES}/filtered-test-{{testset}}",
        language_model=rules.moses_build_binary.output.binary,
        provenance=provenance("moses_decode"),
    output:
        translation=PATHS.tokens,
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
        INSTALL.script("""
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
        sides=PATHS.sides,
        source=PATHS.plain_source,
        tokens=PATHS.tokens,
        training=PLAN.system_text(TARGET, "train"),
        provenance=provenance("moses_plain_text"),
    output:
        out=PATHS.plain,
    log:
        f"{SYSTEM_LOGS}/plain-{{testset}}.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("moses_plain_text"),
    shell:
        step("moses:plain_text")


rule model_from_moses:
    input:
        ini=rules.moses_tune.output.ini,
        tables=rules.moses_filter.input.tables,
        arpa=PATHS.arpa,
        sides=PATHS.sides,
        provenance=provenance("model_from_moses"),
    output:
        index=f"{PATHS.model}/model.json",
        own_sides=f"{PATHS.model}/sides.json",
        lm=directory(f"{PATHS.model}/lm"),
        phrases=directory(f"{PATHS.model}/phrases"),
    log:
        f"{SYSTEM_LOGS}/model.log",
    conda:
        CONDA
    params:
        job=job_of("model_from_moses"),
    shell:
        step("moses:model")
