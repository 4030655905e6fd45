# Word alignment: steps 1 to 3 of Moses' train-model.perl, with its options.
ALIGN = f"{MOSES}/align"


wildcard_constraints:
    giza_source="en|ti",
    giza_target="en|ti",


rule moses_clean:
    input:
        en=fill(f"{TEXT}.en", split="train"),
        ti=fill(SEGMENTED, split="train"),
        provenance=provenance("moses_clean"),
    output:
        en=f"{ALIGN}/clean.en",
        ti=f"{ALIGN}/clean.ti",
        raw_en=temp(f"{ALIGN}/raw.en"),
        raw_ti=temp(f"{ALIGN}/raw.ti"),
    log:
        f"{MOSES_LOGS}/align/clean.log",
    localrule: True
    container:
        INSTALL.container
    params:
        folder=subpath(output.en, parent=True),
        max_length=RECIPE["max_length"],
        job=job_of("moses_clean"),
    shell:
        moses_shell("""
            cp {input.en:q} {output.raw_en:q}
            cp {input.ti:q} {output.raw_ti:q}
            clean-corpus-n.perl {params.folder:q}/raw en ti {params.folder:q}/clean \
                1 {params.max_length}
            if [ ! -s {output.en:q} ]; then
                tell error: {input.ti:q}: no pair has 1 to {params.max_length} tokens a side. \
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
        moses_shell("mkcls -c50 -n2 -p{input.text:q} -V{output.classes:q} opt")


rule moses_number_words:
    input:
        en=rules.moses_clean.output.en,
        ti=rules.moses_clean.output.ti,
        provenance=provenance("moses_number_words"),
    output:
        en=f"{ALIGN}/en.vcb",
        ti=f"{ALIGN}/ti.vcb",
        en_ti=f"{ALIGN}/en-ti.snt",
        ti_en=f"{ALIGN}/ti-en.snt",
    log:
        f"{MOSES_LOGS}/align/vcb.log",
    localrule: True
    container:
        INSTALL.container
    params:
        job=job_of("moses_number_words"),
    shell:
        moses_shell("""
            plain2snt {input.en:q} {input.ti:q} -vcb1 {output.en:q} -vcb2 {output.ti:q} \
                -snt1 {output.en_ti:q} -snt2 {output.ti_en:q}
            """)


rule moses_mgiza:
    input:
        source=f"{ALIGN}/{{giza_source}}.vcb",
        target=f"{ALIGN}/{{giza_target}}.vcb",
        classes=[f"{ALIGN}/en.vcb.classes", f"{ALIGN}/ti.vcb.classes"],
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
        moses_shell("""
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
        direct=f"{ALIGN}/en-ti.A3",
        inverse=f"{ALIGN}/ti-en.A3",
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
        moses_shell("""
            giza2bal.pl -d {input.direct:q} -i {input.inverse:q} |
                symal -alignment=grow -diagonal=yes -final=yes -both=yes >{output.alignment:q}
            """)
