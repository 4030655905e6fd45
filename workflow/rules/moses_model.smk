# The language model, and the tables: steps 4 to 7 of Moses' train-model.perl, with its options.
SORT = "sort --buffer-size=500M --parallel=1"


rule moses_lmplz:
    input:
        text=fill(SEGMENTED, split=LM_SPLIT),
        provenance=provenance("moses_lmplz"),
    output:
        arpa=LANGUAGE_MODEL,
    log:
        f"{MOSES_LOGS}/lm.arpa.log",
    benchmark:
        f"{MOSES_LOGS}/lm.arpa.tsv"
    container:
        INSTALL.container
    params:
        order=RECIPE["lm_order"],
        job=job_of("moses_lmplz"),
    shell:
        # The fallback applies only where a corpus is too small to estimate discounts from.
        moses_shell("""
            lmplz --order {params.order} --discount_fallback --memory 500M \
                --temp_prefix {output.arpa:q}. --text {input.text:q} --arpa {output.arpa:q}
            """)


rule moses_build_binary:
    input:
        arpa=LANGUAGE_MODEL,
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
        moses_shell("build_binary {input.arpa:q} {output.binary:q}")


rule moses_extract:
    input:
        en=rules.moses_clean.output.en,
        ti=rules.moses_clean.output.ti,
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
        length=RECIPE["max_phrase_length"],
        sort=SORT,
        job=job_of("moses_extract"),
    shell:
        moses_shell("""
            extract {input.ti:q} {input.en:q} {input.alignment:q} {output.direct:q} \
                {params.length} orientation --model wbe-msd
            for file in {output:q}; do {params.sort} -o "$file" "$file"; done
            """)


rule moses_phrase_table:
    input:
        en=rules.moses_clean.output.en,
        ti=rules.moses_clean.output.ti,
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
        moses_shell("""
            work={output.work:q}
            mkdir "$work"
            get-lexical.perl {input.en:q} {input.ti:q} {input.alignment:q} "$work/lex"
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
        moses_shell("""
            lexical-reordering-score {input.orientations:q} 0.5 {output.table:q}. \
                --model "wbe msd {params.model}"
            mv {output.table:q}.{params.model}.gz {output.table:q}
            """)
