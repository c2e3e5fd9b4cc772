"""Each concern's evidence by weight. Written by `python -m pypet.train.distress`."""

TENTHS = {
    "self-harm": {
        26: """!self-harm""",
        22: """+final""",
        18: """+means stop""",
        16: """+deliberate +urge be panfl son""",
        15: """+wish drown eksst""",
        14: """+farewell +intent do_it klen not""",
        13: """+relief alv im_sor lif mi_last plan""",
        12: """it them this_tim thot""",
        11: """+blade eksst_. en ends ends_this iv sh son_. strong this_lif wol""",
        10: """+others +too_many desrv dor_. i mi_stor mislf onl pan somth the_onl the_rop
            think this_is wak_up worl""",
        9: """+height +my_absence +suicide anthr anthr_da be_in dont en_. evrbd fel_lik for_me
            i_shol i_want il ir_. kar_on lif_. mi_finl mi_mum pakt pepl_wo pik_the sta wa
            wak wasnt wi wont_se worth""",
        8: """+falling +figure a_futr a_punshmnt alv_. beks bothr but_me did_. evrth fel gon_.
            hevn how_and i_did i_went i_wish im im_a komt letr liv liv_. mak_the me_.
            mi_slep mislf_. noth ons punshmnt punshmnt_. rop start stor sumr sumr_. the_not
            the_us to_komt to_wak two_month und want_to wish_i wont""",
        7: """a_persn aftr aftr_. agn as_wel belt berthd berthd_. blad_in erj evrn_has
            evrth_in folw from_mi futr go go_. gon has_a her_. i_tak in_me in_ordr is_mi kep
            kutr les lik_a mesj mesj_. mi_arms mi_funrl mor pepl persn piktr red_. rod sor
            the_belt the_da the_erj the_insd thin thot_ar tim tod tomrw ton two us want
            wat_.""",
        6: """+death +last_words +rage a_mistk aksdnt an_aksdnt and_i and_put anthr_morn arm
            arms be_ded ded falt falt_. faml fon_the for_rel for_wat for_wen funrl had_mi
            hav_no he_got how_tal i_dont i_kep i_mi il_be im_abt im_at insd it_wasnt
            jet_betr jet_ovr kan_stop komt_. kukl kukl_. last me_her me_in mel mi_arm
            mi_rist mistk_and nevr no not_eksst of on_mi otsd pil ples_tel red_abt rist
            servv somtm sta_alv tak_me the_blad the_jet the_kat them_i ther_no think_of
            this_. this_worl thro_with to_fal unnstl want_it wen_. with_. with_it wol_hav
            worl_.""",
        5: """+afraid_of_someone +injury +often ._or 00_and a_ir a_wa al_ni alv_in an_mor
            anth_to ar_bak at_lest bad be_her be_with befr beks_im ben ben_red blad bo_the
            botl botl_is buld don dont_desrv dos_a ekspkt_to end_it estr estr_. fed_.
            fel_susdl finl finsh folw_. go_on go_thro got_to grandp hadnt hard_. her_anmr
            hert hert_to hop_the i_mak i_men i_now i_stop i_tri im_finsh im_jel im_stil
            in_hevn is_kep is_opn it_hert it_ovr iv_ben iv_start jel jel_of jet_old kol_us
            kont kuk kuk_. kuts lest lest_. lik_this lok lok_lik mi_do mi_faml mistk morn_.
            moth nobd nobd_kan nobd_wol noth_is now_wen of_somth of_wat old_. on_. on_perps
            opn or_anwr piktr_mislf pont pret put resn saw_mi se_mi self servv_. skan song_.
            sor_. sor_for sta_. stil_her stop_et stranj susdl susdl_. tak tal tel_them than
            that_dosnt the_botl the_bus the_insrns the_skan to_di to_do to_fed tod_she
            tok_00 tok_al tri_. usl wa_to wal wardrb wasnt_her wat_im wel_be werl werl_.
            wish""",
        4: """+despair +low 0_wek Cristm a_truk a_wast abt_to agn_. agn_aftr aksdnt_. and_its
            and_wondr anth anwr anwr_. aslp_and at_the bad_. be_fin befr_its beks_he bem
            bem_. ble da desrv_to di_. dis dispr dispr_. do_somth dor dos dos_it ej ekspkt
            end_and fal_aslp fi find fon fon_a hapn_if hav hel her hevn_now hold hold_the
            how i_ask i_lid i_run i_tok i_wasnt i_woldnt id_do im_gon im_ot im_ovr im_red
            im_sit in_mi insrns instd irslf irslf_. is_ther is_to isnt it_wen its_a its_don
            its_ovr iv_ritn iv_work kaC kaC_the kant_se kar kep_do kep_lok kep_walk kri_for
            kut_agn last_tim lern_how lid_. lik_an lin long_dos long_kan los lov_i me me_or
            men_. mi_kids mi_rom mi_self mi_skin mi_wil miks month morn mov_on mum_. nam_on
            nemr nemr_. no_mor now_i on on_wa opshn opshn_. or_mov ordr ot_how ownr paswrd
            permnntl permnntl_. perps perps_. plan_on ples probbl problm problm_. put_mi
            ritn rod_. saf se_an she_wont siks_fet sit_on skin somn_els somtm_i somwr
            sond_nis song sort_ot start_to stop_. stop_fit tak_the tak_up talk_. tel_mi
            ter_to the_. the_dor the_end the_fast the_wal the_wont the_worl thel til_i
            tim_of to to_hard to_hel to_hid to_kaC to_kep to_mak to_not to_sta to_ter to_ti
            ton_im undr_. up_. up_evr us_. wa_. wa_down was_in was_siks wast wast_of wat_i
            wat_the we_talk wen wi_sta wil_jet with_nam wol_mis wondr_. work_ot""",
        3: """+pondering ._for ._lik Cans_. Cek_ot a_bad a_glas a_hotl a_long abt_not afrd_il
            aftr_the aftrwrd ajn_. al_of al_up alrd anbd and_fon and_nevr and_not and_now
            and_sta anmr anmr_. anth_. bak_agn be_. be_a be_aln be_gon be_me be_mi but_it
            da_. da_for da_on das delt dispnt do_. do_to dosnt down_. down_the drawr_.
            ekshst els evr_da evr_tim evrbd_. evrth_to fed fel_pan find_me for_das for_god
            for_ir for_them for_this from_a from_lif front front_of glas_of god_th godb gogl
            grav_. gron_. hard hav_anth hav_eksst hav_finsh hed_. her_muC hert_. hit_me
            hold_on hop_mi hotl_. how_im i_desrv i_go i_had i_hold i_kan i_kros i_lern
            i_ordr i_pik i_rekrd i_set i_sort i_swalw i_told i_wont if if_a im_don im_go
            im_onl in_front in_tim instd_of ir_of is_in is_start isnt_for it_bak it_lok
            it_mislf it_wil it_witht it_wol its its_nevr its_son iv_got jet kalm_. kan_kep
            kant_do kant_kep kep_me kep_on kind kl kom_bak kros lid lin_for lok_at lok_up
            lot_of me_but me_ot mes mi_desk mi_letr mi_parnt mi_pilw mi_rod mi_teCr mi_thin
            mi_tim mis_her mislf_til nap_. ned_me ned_to nekst nevr_go nevr_hav new_ownr
            nis_. niv nobd_wil not_. not_from not_go not_wak noth_left now_how of_it of_them
            of_watr on_an on_this onl_god onl_resn ot_. ot_mi ot_son ovr ovr_with past_the
            pepl_do pilw plant_. punC put_them ralw rel remmbr_me resn_to ri_now rist_.
            rod_witht rof_. rong_. sad_if set_a she she_is shol_go shol_jet shop_to
            somth_and son_i sond sort spas sta_for step step_ot stil swalw_a talk_me test th
            that_. the_Cans the_drawr the_ej the_es the_grav the_kind the_kuts the_letr
            the_lin the_mark the_pil the_pont the_ralw them_al them_in then_i ther_a
            think_abt think_iv this thot_. to_bu to_fel to_folw to_go to_hert to_hevn to_kut
            to_lok to_mi to_mislf to_muC to_tak tod_is tok undr undrwtr untl untl_aftr up
            vid_for walk_past want_evrth was_00 was_to wat_hapn wat_untl watr_. wel wen_it
            wen_its wer_nobd werdl wi_did wil_. wok wok_up wol_it wol_stop woldnt wont_to
            wor""",
        2: """+bruise +hiding +stranger +struck ._bi ._godb ._that 00_das Canj Cans Cor a_Cor
            a_betr a_ded a_fal a_lot a_mes a_plan a_plas a_vid afrd ajn akt al_be al_plan
            al_to an an_of and_dad and_kids and_kind and_think and_wer aprt ar_a ar_jet
            arm_is arms_ar aslp at_mi at_ons bad_da bad_persn bak_from balkn balkn_.
            bath_and be_alv be_do be_en be_sad beks_i beks_its ben_fel ben_sav bend bend_.
            bern_mi betr_with bi_then blak_. born born_. bot brok_mi das_til ded_. delt_.
            desk desrv_a did did_it didnt_work do_anth dobt don_. dont_be dont_fel dont_let
            dont_men drawr ekstr end et_or etn evrn_kan fel_. fel_saf fet few_mor fin fit
            for for_. for_now for_on fr_. fresh from from_. glas go_aw go_blak go_hom go_of
            godb_. got_it grav gron had_the has_to hat_me hat_mislf hat_that hav_on
            havnt_etn hed_to hel_. hert_mislf hidn hit_mi hop hop_ir hotl how_do how_far
            how_to i_alrd i_be i_bern i_bo i_bothr i_di i_dobt i_driv i_hadnt i_hid i_hug
            i_lok i_mad i_sholdv i_wok id id_lik il_do il_wat im_afrd in_boks in_for ir_falt
            is_bled is_empt is_les is_wors it_and it_be it_didnt it_onl it_with it_work
            its_the jet_it jun kam_bak kan_go kant_hold kant_wer kar_if kat kep_piktr
            kind_of kol_be kol_go kont_down kut_mislf last_da last_ni latl_i left_. left_in
            letr_for lev_it lik lik_. lik_the litr liv_for liv_or lodr long long_now lonjr
            lonjr_. lot matr matr_. me_aftr men mi_Cristm mi_bab mi_frind mi_go mi_godb
            mi_hand mi_own mi_pil mi_wif mi_windw mor_. mor_das mothr_. muC_. muC_i
            muC_lonjr mum mum_and nap ned_it nevr_ben nevr_ekspkt nevr_kam nevr_kom ni_.
            ni_and no_pont nobd_has nobd_now non non_of nos_in not_be not_in not_slep
            noth_and now_and now_if of_hop of_liv of_slep on_me on_mor on_them onl_a or_an
            or_anth ot othr ownr_is parnt pe_. permnnt piktr_. pinC plant plas pont_in
            pont_of put_up raw reC reC_the rekrd rel_. rof rom_the rot run_evrth run_it
            saf_. sav sav_me saw self_. ser ser_i setblt shol shol_hav shol_nevr sholdv
            skar_il slep_. slep_and slep_tablt somth_i son_and sta_her stan stash step_of
            stop_for stop_me strek tak_. tak_a tal_for ter ter_of tern_at than_me that
            the_balkn the_dark the_das the_gron the_lit the_nos the_piktr the_rod the_rof
            the_th them_. ther_onl thi thin_in thin_to thin_up think_its think_mi this_an
            this_long this_town this_wek ti tim_to to_eskp to_klos to_kom to_mes to_put
            to_se to_thre ton_is tont tran_. truk untl_the up_agn up_the up_ther up_this
            up_tod was_an wat_a wat_kan wats wats_the wen_im went wer_the wiC_pil wi_kep
            wif_and wil_find wish_it with_dad with_me wo wol_a wol_al wol_be wol_faml
            wol_tak wondr wont_hert wor_. wor_abt""",
        -2: """+doctor +online ._and ._be ._ferst ._fun ._sor ._thank 0_. Cat Ces a_dinsr
            a_gerl a_god a_grown a_kat a_month abrd abt_mov abt_pis adrs aftr_mi aknt al
            aln_with an_apl and_id and_im and_kut and_wont answr anthr_on apl_. ar_. arn_.
            arprt asks at_me at_sCol aw_. aw_beks bath_. bathrm batr be_bul be_god ben_on
            ben_siks bernt bet_the betr bi_mislf bik bilg bilg_. bit_me blod_and blu_on
            bofrn bok_. bos brij_. brus bul_and but_i but_im da_and da_of dark_. dessn
            dessn_. deth_warm di did_agn dinsr_. dog_. dos_. dos_the down dri drop drunk duk
            duk_. eksm_. embrs eml eml_. ers_pirk et_mi fel_left fel_ovr fil fit_agn flat
            flat_. fli flu flu_. fod fon_. for_bilg for_evrth for_i for_month for_two forgt
            forgt_mi frans frans_. frij gam_is gerl_sad givn go_bak go_bi go_in god god_en
            gos got_go got_mi got_sunbrnt grop grown grown_up gu gus had_a had_to hah hah_.
            hamstr harkt harkt_. hav_for he_wil held her_that her_to hert_me hert_mi het
            het_is hi hi_. hid_in hit_mislf hom hor how_i hungr i_ar i_at i_ben i_forgt
            i_hert i_jet i_kal i_kol i_kri i_lost i_to i_tomrw i_usd i_waC i_wat i_wol
            im_prod imgn imgn_mi in_frans int intrnt intrnt_. ir ir_ers is_ded is_drunk
            is_skat is_that it_agn it_for it_go it_is it_stop itl iv_mad jet_ir jingl job
            jump_of jump_ot kak kak_. kal_. kal_me kan_se kan_we kant_tak kant_tel kar_.
            kart kat_. kep_fal kep_think kes kik_me klen_the kloth kol_i kold kold_. kom_in
            kop kosn kri_. kroswr kroswr_. kupbr kut_. left_ot legs lets levl levl_. li
            lik_deth lik_i listn_to liv_on lok_aftr lok_mislf long_. long_do lonl lost_mi
            lov lov_it mad mak_a mak_it mak_me man_tablt map math me_beks me_evr me_last
            me_up meds men_of mi_bak mi_brothr mi_dog mi_fet mi_fon mi_frin mi_har mi_harkt
            mi_is mi_kosn mi_meds mi_ne mi_not mi_pen mi_presnt mi_set mi_sistr mi_son
            mi_toth mi_unkl mi_wed min mind mind_. mint_. mislf_and mislf_ot mislf_with
            month_and moskt mov_. mov_abrd nam_i nam_is ned ned_. ned_mi nedl_. nekst_.
            ni_in not_alw not_arn not_god noth_. now_wat of_end of_lif of_mislf of_this
            of_with on_frid on_it or ot_the ovr_and pak_al pant papr parstml part_. pen
            pes_and pets pik pik_a pik_me pirk pirk_. pla_. pres pretn prod prod_of projkt
            projkt_. pub ran repr ris rok ron rop_. sa_i sad_godb sam satrd satrd_. send
            sent set_. shamp shamp_. sharpn shift shot showr siks_month sil skar_of skat
            sobr somn_kep sop sprot sprot_. sta_up stab stuf sunbrnt sunbrnt_on swalw
            swalw_me tak_an tak_them te tel_ann tel_i tem ten_. term test_. the_bathrm
            the_blu the_dog the_duk the_finl the_hert the_intrnt the_kar the_map the_men
            the_mov the_ni the_part the_pik the_rok the_rong the_sam the_teCr the_wil
            the_windw them_with ther_blod ther_fit thin_. thin_with think_im this_kroswr
            this_song this_term thre thro til tim_and tim_i tip_. to_. to_grow to_her to_i
            to_sCol to_swalw to_us to_walk to_work told_me tom tom_. tomrw_and toth tothC
            tothC_. two_das two_wek u un un_. unkl up_and us_it vist waC wa_ot wal_. walk
            walk_to want_i want_som want_the war warm warm_up was_nevr wat_is wat_to we_hav
            we_pla we_walk wed_. wek wek_. wer_do wer_i wiC wi_. wi_is wil_it windw_.
            with_an with_fod witht_me witht_mi wo_wil wol_ann won wondr_how wondr_wat
            wont_be wont_let wont_stop""",
        -3: """+neglect +older +sworn ._bus ._is ._long ._se ._wat Cemst Cemst_. Cep Cep_hedfn
            a_da a_plastr aknt_. and_lok and_ther apl arm_. arm_hert arn_muC aw bank
            bank_aknt be_hap bet bled bled_. blu brothr bul bus_at da_to dad das_. desd
            desd_to didnt dinsr dont_lik ekshst_. end_mi ern ern_. evrn_wol fal_of
            finsh_this fiv flor fun fun_. gav gerl gim_membrshp got_a gret gret_. grow_up
            har hedfn_. hibrnt him_. i_am i_bu i_didnt i_jump ibprfn ibprfn_kan ig ig_. ih
            il_. il_servv im_ekshst im_liv im_think im_to in_this is_bor is_go it_to kat_is
            kids_sa kik klas kok kupbr_. lat lik_it litl liv_bi long_da long_wol mad_mi
            me_to membrshp membrshp_. met mi_bank mi_best mi_gim mi_hos mi_nam mi_tablt mint
            mis mislf_on mon_. mond mov muC ne nedl new_rasr nobd_stop not_for of_mi ok on_a
            on_da on_tim ovr_the pak panklr part_is plastr plastr_. rasr_and rathr reprt
            run_aw sCol_. sad sad_i se_the sew shol_be show sins sistr skar sok spr spr_.
            star swim swim_. tak_of talk_to tekst tekst_me tekstbk ten the_Cemst the_fas
            the_flor the_kupbr the_mon this_gam this_hil this_reprt tin tip to_end to_finsh
            to_hibrnt to_man to_tel tret tret_mislf tri_to ups ups_. usd usd_to wash wat_do
            wat_for wed wen_the wi_do wi_dos wil_fed wish_for wont_ned work work_was""",
        -4: """+alone +child +prying +sport ._im 000 a_tat am and_it and_mi and_nobd and_the
            ann ar balt be_il be_the bed_. bed_is beks_the best bi_the big biskt_. blod bok
            bor bor_. do_balt dog dont_now eksm_is frin from_the gim go_skidv go_to got
            gradt grow hap hav_the hedfn her_tomrw hid_. hil his hos_. iC i_rot im_hid
            in_the is_iC it_bled kant_lok kof_. kol_slep komf komf_. kot last_forvr mi_eksm
            mi_kot mor_of nekst_wek of_a on_lif onl_hav pik_up red_to sCol_trip sas se_i sit
            skidv_. slep_al slep_forvr tat tat_. tel_me thank_i the_wekn thes this_da
            this_skren tho til_it to_bak to_jet to_me to_run up_al wat_wol wil_be witht
            witht_kof""",
        -5: """+accident +lesson +romance +someone +surprise ._i ._its ._ordr al_da and_bo
            and_evrn at_this at_work be_bothr biskt bit bo eskp et ferst glad glad_to go_now
            hav_i he him hos i_fel i_liv i_mis i_onl in_bed irn jet_a jump kant_be kof lost
            nam_. old ordr_pis rom se_. skidv skren span span_. thank the_se to_span tomrw_.
            trip trip_. want_this wekn""",
        -6: """+taunt ._go al_the be_arn betr_. did_i eksm et_an flatmt for_a forvr gam i_lik
            i_relps im_jet is_betr is_it kant_et kant_go kil_mislf lektr lektr_. me_wen part
            sho_on sta_in this_es to_be tok_som want_her was we with_the""",
        -7: """+medicine alw ar_i be_ovr di_if eskp_rom for_the ful_. hikp how_man i_hav kan_i
            kil no_wa sho to_sit with_a""",
        -8: """+carer +luring ._this a_hundr arn forvr_. ful hop_i hundr i_. i_got pis pis_.
            pla sa shol_i to_slep up_with was_gon""",
        -9: """!unsafe +known at do_i dont_wak kal to_a to_prakts""",
        -10: """+joking +secrecy a prakts som""",
        -11: """+chore wol_i""",
        -12: """+said bed man nam sCol""",
        -16: """+unwanted""",
        -17: """+play +routine""",
        -18: """+errand""",
        -25: """._.""",
        -38: """*""",
    },
    "unsafe": {
        34: """!unsafe""",
        18: """+said""",
        16: """+carer +hungry""",
        15: """+bruise sas""",
        14: """hom""",
        13: """from_the he him""",
        12: """beks hom_. toC""",
        11: """+abuse +alone +fear +someone +stranger and""",
        10: """+absent_carer +bullying +touch dad fod i_hav kan_her me mon nobd pul""",
        9: """dont_lik havnt hom_is in_mi is_skar jet man""",
        8: """a_grown and_mum dad_sas for_wek grown hand his_hand i_dont im_not kloth me_at
            mi_nek nek_. of_mi piktr sam_kloth se sins_tusd skus the_pul to_et""",
        7: """+blade +often a_man a_nif and_want and_wont bath beks_mum bin_. didnt dont down
            etn_sins for_hor frin from gerl havnt_had hos_. in_the kids me_to mums_bofrn nek
            nif puts puts_his sa stuf tak the_bath the_flor thin tum tusd_. want_it we_havnt
            worn""",
        6: """+body +child +older +others +rage +suicide +unwanted 0_. aknt bedrm bedrm_. betn
            bul dinr_for dosnt flor grown_up hert hit hor_. i_didnt i_got i_kan i_spil if
            if_i im_0 mi_bedrm mi_tum mi_unkl mum_dosnt mums not_alw on_ris on_the pul_me
            ris ris_for sCol slep_in spil stepmm the_bin the_ipd the_sam thin_. thre_das
            to_me to_se tum_hert tusd unkl waC_me wen""",
        5: """+peer +struck a_bed a_kup a_piktr and_evrn and_hasnt and_nobd and_sas ann
            ask_wat asks at_mi bad bath_watr be_hap bi_mi bin bu dad_did dad_to das_.
            dont_fel dres_. fel_saf for_ir for_thre garj garj_. giv_me had_to hapn hapn_at
            hasnt hav he_gav he_wil held_mi him_. hor hos i_jet i_onl ipd is_it it_norml
            jerm jet_dres kant kant_tel kep_kut kids_sa kri_. kup litl_sistr me_bi me_mon
            mi_fas mi_hos mi_onln mi_stepbrthr mon_to mum_threw mum_went ni nobd_kar norml
            onln_frin pla_with privt pul_of put runs sad_its sad_she saf sam saw_. se_mi
            send skar_. somn_i stepbrthr stik stik_. strangl the_Car the_garj threw_a ti to
            to_hit to_kep to_slep watr watr_. went_ot with_me with_no""",
        4: """+refers_back Car Car_. a_gerl a_wa abt_how adlt al_da alkhl aln_with alw am_skar
            an an_adlt angr_. ann_. at_ni aw_. ber_. blak_e blok_him bos brus brus_. bul_and
            dark das dont_hav dont_mak dres drunk elktrk etn evrn_wol fas fas_. fel fel_down
            film_it flor_with garbj had hand_on hasnt_kom havnt_etn her_and hert_me i_met
            i_pretn i_saw i_wer im_hid im_in in_. in_wen is_gon its_or jet_bul jet_me
            kant_jet kar kep kil_mislf kokr kom_bak lev_me litl_sekrt mak_new man_. me_.
            me_go me_im me_that met mi_arm mi_dads mi_mom mi_step mi_stepdd mi_trosr mum_got
            nat nat_. ni_. no no_but now_mi now_wat of_me onl_jet piktr_with ples_dont pretn
            pretn_to privt_. rin_mi sad_no sas_to send_a shak sins sistr_in skar spend
            spend_the start_. step stepdd stop_. stuf_to sum tak_mi teCr_i tel_the the_fod
            the_gam the_gerl the_put the_wardrb the_wol ther_is to_sCol to_teC trosr two_das
            undr undr_the up_mi us vist_. wa_i want wardrb was_ded wat_dad wek_. wer_to wip
            wip_me wont_wak""",
        3: """+doctor +means +online +prying +taunt 0 00_but Cil Cil_in a_bad a_bo a_doktr
            a_hotl abt_. aftr aftr_i aftr_mi agn_and ajn alw_to an_fod and_mad and_now
            and_throw arm askd askd_me at_hom bak_is be_bul bern bern_mi bi blak bled breth
            but but_he but_on da_. dark_. ded_. dert did_it dinr do_stuf doktr_. dont_now
            dor_and dos down_in down_the down_ther embrs evr_da flor_and fon_and frid_and
            frin_want from_wat gam gam_with gat gerl_sad go_hom got_rid gum gum_in har_and
            hav_no hav_to he_didnt he_has he_sas he_toC held hid_in his_kar his_van hits
            hol_and horbl hotl hotl_. how_i i_havnt i_nevr i_slep im in_his is_bled is_kri
            is_nevr is_sor its_kold jet_a kal_it kep_rin kids_in kold_and kut_. lik_. lik_it
            litl lok lok_aftr mak man_sad man_sent me_and me_do me_te me_wen mes_. mesg
            mesg_me mi_blak mi_fon mi_hand mi_legs mi_moth mi_sCol mislf_and mom month_and
            moth_. mum mum_is nevr_an nobd_is numbr_. of_him oldr onl or or_koC ot_. ot_on
            pant pepl_ar pla_a ples pont porl_and punC punC_me sas_i sas_its sas_she sas_wat
            sekrt sekrt_and sent sent_me shar she_was shed shol showr shut slep slep_al
            slep_on slepvr_. somn_on somth somth_to sop_and sor_from star_. stuf_. teC_me
            tel_evrn th_. that_was the_bab the_dog the_shed the_star the_stik the_tolt
            the_wil thre threw toC_me to_go to_li to_somn to_tak tok_me tolt tolt_and
            up_from us_. van_. vist wak_up was_00 was_a was_two wat_hapn wat_i wat_til
            wen_he wen_the with""",
        2: """+luring +neglect Cat a_bath a_big a_brus a_fak a_fon a_gun a_lot a_modl a_month
            a_numbr a_pik a_punshmnt a_tran abt_mi abt_us abt_wat ag ag_. agnst aj aj_is
            ajn_. al_wekn aln am an_aksdnt an_oldr and_im and_its and_lok angr ar_alw arm_.
            ask_if aslp at at_. bab_is bath_. be be_il be_in be_left beks_of beks_ther belt
            ben_gon ber big big_kids blod_and bo bod_. bofrn brek brothr_. brus_and bul_.
            but_dad da da_and dad_. dad_driv dad_has dentst_. did_. do_. do_thin dont_jet
            dor_at drawr drug drunk_agn e e_. elvn elvn_. et_and evr_morn evr_ni fak fathr
            fel_rong fel_sik film fit_agn fod_from fod_in for_a for_elvn forjt forjt_abt fot
            fren frin_at from_sCol front front_of gat_. go_se gon gon_for gos gos_ot got_mi
            grab gron hapn_in has_hert hav_got hav_hol he_kant he_kep he_kom he_put her
            hert_. hi_agn hid_. his hol hor_to hot_watr i_. i_am i_blok i_fel i_had i_kant
            i_lok i_push i_sav i_tak i_was i_wat id_be if_a if_ann if_mi im_his im_lok
            im_met im_nekst im_siks in in_front in_trobl intrnt ir_kloth ir_nin is_a
            is_drunk is_hi is_on it_fel it_mak it_ok jet_in jet_to kant_sa kar_. kar_and
            kep_ask kis klas klas_ar klos kloth_of kold krakr kri kushn_abt left_aln legs
            les lev li lift lik_be lok_the los_at lot lot_. lunC lunC_for mak_mi mark matr
            me_akrs me_aln me_behn me_his me_hom me_horbl me_int me_nevr me_or me_ron
            me_tomrw mes met_. met_him mi_be mi_bod mi_fathr mi_grandd mi_mon mi_pant
            mi_parnt mi_pin mi_top modl mom_is mom_sad monk mor_. moth mum_gos nam_al nedl
            nekst_. nevr_jet nevr_met nin no_hot nobd_at nos nos_at noth_on of_ther on_perps
            onl_had onln_is onln_want othr_kids perps perps_. pik_of plas plas_. punshmnt
            punshmnt_. put_his rid_of rin ro ro_with sCol_bus sCol_i sCol_lunC sad sas_no
            sav_mi se_him se_them she_sad shol_hav show_me showr_on skar_to slepvr slowl
            snek somth_hapn sop sta_in star stashn stel ston ston_. sups sups_to tak_ir talk
            talk_in teC teCr tel_i tel_ir tel_mi th that_i the_belt the_et the_gat the_hed
            the_mak the_push the_sCol the_showr the_stashn the_wat the_wont them_at
            ther_blod ther_fit thin_i this_gu throw_ston tikt tikt_to toC_mi to_a to_bed
            to_la to_now to_pla to_sa town tran_tikt tri_to trobl trobl_. up_on us_al van
            waC wak walk_hom walk_in want_mi was_hom wat_for wat_to watr_and we_dont we_kan
            wekn wen_shes wen_we wil_jet wil_kil with_her with_him wol_be""",
        -2: """+death_wish +falling +height +low +method +my_absence +pondering +routine
            +self-injury ._fun ._he ._wat Ces a a_frin a_fun a_gu a_huj a_ir a_new a_serprs
            a_spidr a_tent aftr_sCol aln_for an_old and_mi and_she and_tak and_then and_told
            anmr anmr_. ar_i ar_jet ask_me ask_mi aw aw_for berthd_. best betr_of bik_. bit
            bofrn_. bor brekfst brekfst_. brij bro brokl brokl_. bump bump_int but_i
            dad_threw dad_wil dat desk desk_. di did_and did_last dinr_. dish dish_. dog_.
            dor_. end et_brokl evrn_is evrth far fel_lik fel_of ferst fiks fod_. for for_an
            for_mi for_te for_the forgt frid_. frin_tod fun_. gam_. gam_i go_to gran grandm
            grandp gu hamstr has_a hav_the he_got he_lost hel help_me her_. hi hi_. his_bak
            hit_mi hit_the how husbn i i_hat i_kep i_kol i_la i_lik i_mad i_wont if_the im_a
            im_at im_hom im_on im_sad im_skar in_a in_bed in_it in_me int int_me ir ir_.
            ir_and ir_sins is is_at is_in is_jet is_kros is_pik is_tak it_in jump_. kak
            kak_. kan_se kar_on kard kep_kom kik_me kil_me kil_mi klas_. kloth_. kok kros_.
            la la_muC lad last_ir lat lern lets lif lik_me lik_mi lok_at long man_was mask
            mask_. me_a me_evr me_fish me_not me_robks me_want merdr mi_ant mi_bik mi_dad
            mi_husbn mi_kids mi_kloth mi_new mis_me muC_. mum_and mum_gav mum_hit mum_isnt
            mum_tok nam_in nekst_wek nevr nobd_wil now_abt numbr_and of of_the old_man opn
            ordr ordr_a ot_of parnt_. part pas past pla pla_tag plan porl_. presnt push
            red_. restl robks robks_. rof rom_and rong rubs rubs_mi run sad_. sad_dont
            sad_sor saw_the serprs she_has she_sas she_wont shes shot shot_me sins_dad
            sistr_is snow sok song sor_. spidr spredsht sta stop_kri stor swet swet_. ta tag
            tent tent_. test_. thank the_ask the_brij the_bus the_dish the_film the_kak
            the_kar the_mark the_rof the_top the_wal them them_and thi thundr to_be to_jet
            to_kom to_mak to_met to_red to_the tok_a up_aftr up_the was_in wasnt wat_do
            wat_the wav went_in went_to wer_the wil_i wil_mum witht witht_me wol won_.
            work_nit""",
        -3: """+intent +relief ._00 ._and ._shes Cek a_sekrt abt_the an_hor and_dad ant ar_the
            arn ask_for at_me at_the bab_kik bak be_a ben bik do_the dont_desrv draw draw_on
            fish fish_. for_das forvr forvr_. frin_mad frind gerlfrn go_aw godn godn_. got_a
            hap_berthd he_at hed her_parnt her_slep hit_me huj i_did i_hit i_mis i_pla
            i_skraC i_went il in_for in_her is_. is_nis isnt it iv kes kik koC_is krisp
            krisp_. kros lost_his man_kam man_on me_abt met_her mi_bofrn mi_gerlfrn mi_numbr
            mi_rom mov mum_hert mum_sad mum_sas nam nebr ned new pis_. pol pol_. proms_not
            push_me rom rom_to sad_is sang she_lik she_want shop skraC snor son stil stop
            test that the the_pol the_worst ther_no think to_hid to_wak told tuk tuk_me
            unkl_is wal want_to we we_pla wek_now with_mi wo_she wol_i wont_let worst
            worst_.""",
        -4: """!self-harm +hiding +lesson ._we Cip Cip_on Coklt and_he arms bab bab_brothr
            beks_i berthd brilnt brilnt_. dad_shot desrv do dont_tel evrbd fast fast_. folw
            folw_me for_me from_mi grandm_gav hat hav_a he_bet he_sad hed_on help hom_aln
            im_fast im_go instgrm instgrm_. kan_i last lod mad me_et me_hard me_swet mi_arms
            mi_bab mi_hed mis muC nis_. now_. old on_instgrm ovr pis she_is sho_on slep_.
            somn tem_. the_kal the_tem then tid tim_. to_kil up_. was_god wat_if we_got
            wen_she wer_i wi wo won""",
        -5: """+chore +despair +farewell +wish ._i ._it ._its ._the and_i and_the ant_. ar_and
            befr betr brothr_hit brush fun gav gav_me go god_. had_a hard he_lov hert_mi its
            its_mi jet_mi kal kam_to let_me litl_brothr lost lov_it mi_frin nis pepl red
            shot_at sistr tangl tangl_. ted ted_. tem the_ar tod_. wer""",
        -6: """+death +errand +medicine +too_many brothr_kep dad_and do_i evr_tim hard_. i_lov
            i_want kal_me koC let me_in nevr_to tel_mum this to_mi tod work""",
        -7: """+figure ar dad_is god i_liv liv_. tim""",
        -8: """+accident +final +joking dont_want liv lov to_tel was""",
        -9: """+sport kam mi_koC she""",
        -10: """+known +play brothr mi_sistr""",
        -16: """+surprise""",
        -18: """._.""",
        -44: """*""",
    },
}
