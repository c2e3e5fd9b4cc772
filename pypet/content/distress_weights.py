"""Each concern's evidence by weight. Written by `python -m pypet.train.distress`."""

TENTHS = {
    "self-harm": {
        23: """!self-harm +existence""",
        20: """+means""",
        19: """+deliberate""",
        18: """+suicide""",
        17: """+final do_it""",
        16: """+blade +death +urge im_sor""",
        15: """be plan saf wak_up""",
        14: """+wish panfl sh son this_tim wol""",
        13: """+falling +figure +height +intent last mi_last mislf wak""",
        12: """+farewell +my_wish aftr bi_forvr drown en for_me i_did i_kep i_mi klen not son_.
            ton wasnt_her wi""",
        11: """+ending aftr_. i_test iv kar_on pakt problm strong the_rop think thot tomrw_for""",
        10: """+hiding +injury +relief a_futr an_aksdnt defntl ends hav_no how i_tok i_went
            is_defntl jump_. lat_for let_me mi_finl problm_. run servv somth them thin
            this_is to_do und wasnt wat_. wat_i""",
        9: """+no_return +pondering +too_many ._or anthr_da bothr ded etrnl evrbd evrth_in
            falt falt_. futr go_. gon_. il_se in_me istrd_. it_ot its_to les mi_mum mi_stor
            ons pik_the resn sta stranj test the_botl the_kat think_of to_komt to_lat want""",
        8: """+flesh a_not aksdnt and_its ar_bak be_in be_with beks botl desrv did_a dont_se
            erj evrth fad fel_lik folw for_rel for_them go_on help_and her_. herslf herslf_.
            hert_. hert_to i_kam i_now i_tri il im_abt im_go in_mi insrns istrd it_hert
            it_ovr jet_betr komt kuts letr me me_in mi_funrl pan piktr pil ri_now rop
            se_mislf step stil_her sunst the_belt the_da the_erj the_not the_us ther_wont
            this_lif to_jump to_tak two_month want_to wo_jets wol_be wont""",
        7: """+my_absence +struck a_mistk abt_the abt_to anthr anwr_. be_alv be_her belt ben
            blad blad_in botl_is but_me das ej eksst eksst_. end_it engn env evrn_has faml
            find_me had_the hadnt has_a hav_did hom_now how_and i_env i_shol i_tak i_woldnt
            id_do if_a im instd_of ir_. it it_wasnt kam_at kat kep_do kol_not kuk kuk_. labl
            last_ni lid_. lik_an lok_lik mak_the me_aftr me_go me_her mesj mesj_. mi_do
            mistk_and nekst_tim no_problm of_wak onl opn pepl_wo ples rot_to run_for sas_she
            sort_ot susdl than_usl the_blad the_dor the_engn the_onl the_otsd tho_abt
            thot_ar thro_with to_di to_sta to_wak tok_00 ton_i wa witht_it woldnt wont_se
            worth""",
        6: """a_ir a_kar a_punshmnt a_wa a_wil aftr_i aftr_this alv_in and_that and_tho
            anth_to anwr arms as_wel bak_agn be_ded be_sad beks_he beks_im ben_think bo_the
            brak_. dis do_somth dor_. drag eC_of en_. estr estr_. faml_wol fed_. fel find
            from_me funrl go godb_. got_evrth had_mi he_got hed_. her_anmr hert hop_it
            husbn_did i i_lok i_lov i_mak i_men if if_the im_at im_red im_stil instd it_wil
            its_the iv_ben jet_ovr klos kol_us kukl kukl_. kut_agn kutr kutr_. lik_this
            lod_it lok_up lonjr me_or mel mi_arm mi_arms mi_nekst mi_pilw mi_slep mi_slev
            mistk mor mov_on nebr_kal ni_. nit_i niv nobd not_eksst noth_is of_somth on_.
            on_wa or_mov ownr pilw plan_on ples_tel pret punshmnt punshmnt_. put rot sat_in
            se_anthr se_mi she_want slep_. somtm sta_. step_of stop strek sumr susd tak_me
            tak_the tel_them th the_big the_ej the_insd the_jet the_niv thel this this_evr
            this_wek tim to_evrbd to_hel to_liv to_lok to_ti tok_al undr_. us want_an
            want_the was_driv wat_the with_. with_it with_the wol_mis wovr_find""",
        5: """+despair +last_words +method +my_refusal ._for ._godb ._no 00_and a_buld a_glas
            a_lot a_resn a_wast aftrwrd aftrwrd_. agn agn_aftr aksdnt_. al_be al_i al_to
            al_up amnt and and_fon and_i and_nerl anthr_morn arm at_hom at_lest bad bad_da
            be_ned be_sav befr befr_the berdn berthd_. brak brij_agn da da_for desk_with
            dispr dispr_. do_. don_it dont_fel dont_plan dor dos_it down_at envlp evr_tim
            evrbd_. evrn_if fatl fatl_. fel_susdl feln_ar fi finl fon fon_the for_god
            for_wen from_befr from_mi glas_of go_that go_thro god_memr gogl got_to hard_.
            her_muC hop hosptl how_tal i_gav i_hert i_lin i_pik i_sat i_vist id_hav im_a
            im_jel im_on im_ot im_skar in_ordr insd irslf irslf_. is_kep is_mi is_the it_bi
            it_thro it_wen it_wol its_don its_for iv_left iv_ritn jel_of jets kan_go
            kan_stop kar kep_me kep_mi kids komt_. kont last_bit lest lest_. let lid
            lif_insrns liv_for lok lonjr_. los lov_i me_. me_on me_ot memr memr_. mes
            mi_Cildrn mi_bab mi_faml mi_nekls mi_parnt mislf_. mor_. nemr nemr_. new_ons
            nobd_has nobd_kan nobd_wil now_and of_min on_jet on_mi on_perps ons_on or_anth
            or_anwr ordr otsd parnt past pepl perps platfrm pont put_a red_abt rehrs resn_to
            ritn_the rod saw_mi se self she_is shol_hav siks_fet slev somtm_i song_. sort
            sta_for start stod_at stor sumr_. susdl_. tak_up tal that_dosnt that_i that_skar
            the_envlp the_es the_fast the_garj the_insrns the_kuts the_last the_nebr the_pil
            the_platfrm the_spr the_trak the_want the_wont ther_a thin_in thin_to this_.
            til_i tim_of tim_to tim_we to to_fed to_go to_kil to_mak to_step to_stik tod_she
            unnstl untl up_spas usl wa_to was_an we_talk wek_the wel_be wen_. wen_im wer_kan
            werl werl_. wish_to witht_him wol_hav wol_stop wor_abt wovr""",
        4: """+asked_of_me +low +often +others +rage ._it ._the ._wi 0_wek Cildrn a_ded a_few
            a_gun a_mes a_persn abt_not al_mi am_not an_of an_othr and_put anth ar_a arms_ar
            aslp_and aw_. bag_for bath_and be_aln be_fin befr_its ben_me ben_red bern_mi
            berthd bi bi_now ble boks_with bu_a da_on desrv_to dispnt do_want dont
            dont_desrv dos_a ekspkt_to ekspln en_fod evrn_i fal_aslp fed fel_. feln few
            fod_ot folw_. for_. for_mi for_on for_wat frin_. from_do garj go_somwr got_noth
            grandp grav_. gron_. gun gun_. had_nevr hand_hert hapn_if has_to hav_ben hav_don
            hav_eksst he_is hel help hold_on how_dep husbn i_ask i_barl i_dont i_go i_had
            i_hold i_lid i_ordr i_rot i_run i_skraC i_slip i_stod i_tho i_was i_wasnt i_wish
            i_wondr id_lik im_sit in_. in_tim ir_of is_empt is_start is_wors it_bak it_but
            its_ovr iv_felt iv_got jel jes jet_it jet_old jok_abt kan_jet kant_fas kant_kep
            kat_for kep klos_to kom kom_. kovr kri_for kros last_th left_. left_en lik_a
            listn_. liv liv_. lodr lot mi_go mi_husbn mi_kids mi_rist mi_rom mi_self mi_skin
            mi_thin mi_wil miks mis_her mislf_til mor_da moth muC_lonjr nam_on ned_a ned_to
            nekls nerl nevr_ben no_pont nobd_wol not_be not_from not_go not_on not_wak
            not_want noth noth_left now_it of of_it of_watr old_. on_liv on_the on_this
            opshn_. ovr_with own_lif paswrd permnntl_. perps_. plant_. punC red_. remmbr_me
            rist ritn rivr rod_witht rong_. run_it sat sav se_an she_has she_wont shol_jet
            sit_on skar_il skar_me skin skraC_mi slip somwr song sor_. sta_alv start_to
            stop_. stop_et tak tel_mi ter_of ter_to that_somn that_wa the_. the_hav
            the_hosptl the_letr the_ons the_remmbr the_rivr the_rof this_ir this_stop
            this_wekn this_worl to_folw to_kaC to_not to_stop to_ter to_wor tod tod_is
            told_them tomrw ton_im ton_is tri_. two wa_down wal want_anthr wardrb was_00
            was_in was_last was_me was_siks was_to wast_of wat_he wat_untl watr_. wen wen_it
            wen_its wer_mi wer_nobd wi_did wi_im wil_hav wil_jet with_nam wo wol_al wondr
            wont_be wor""",
        3: """+stranger ._how ._nobd ._think ._tho Cans Cans_. Cristm Cristm_presnt a_Cor
            a_bad a_dat a_fal a_frin a_horbl a_hotl a_vid ad_mor afrd afrd_il akt al_ni
            al_ther alv alw_wer an_lonjr and_nevr and_not and_sel and_sta and_stop and_wondr
            anth_. ar_jet ask_for at_the bad_. bak_. barl be_do be_en be_us bed_and bem
            bem_. ben_mad bend_. betr betr_i bit_. blak_. breth but_it dark_thot das_i
            dat_and debt_. ded_. did_and did_it do_for do_this do_to dont_think dont_want
            down_the drawr_. driv_i eC ej_of end_and es_for et_beks etn_in evr_da faml_to
            fel_saf fel_the find_a fon_a for_listn for_now from from_a front front_of giv_up
            go_blak go_wen god_th grav hah hap_. hat_that hav hav_finsh havnt_etn he_dosnt
            her_wat hert_me hid_mi hit_mi hold_the hop_ir hop_the hosptl_. hotl hotl_.
            how_kol i_bern i_bo i_delt i_finl i_finsh i_hid i_hug i_kant i_lern i_rekrd
            i_set i_sort i_stop i_swalw i_told i_wen i_wer i_wok i_wont id im_Cek im_afrd
            im_end im_ovr im_start im_ter in_for in_front in_kas in_month invt is_in is_wat
            it_and it_onl it_work its_a its_nevr its_son iv_sad iv_start iv_work jet
            jet_thro kaC kalm_. kam kan_kep kan_think kant_stan kas kep_lok kep_walk kindst
            kl koC_. kol kom_hom kom_in left left_in lern_how let_mislf letr_and letr_for
            lev_it lik_. lik_hert lik_to litr liv_or long_dos long_kan long_slev long_wa
            mad_it matr_. me_but me_he men_. men_it mi_desk mi_favrt mi_frind mi_hand
            mi_legs mi_letr mi_pil mi_problm mi_rod mi_teCr mi_thi mi_windw mis_me mislf_et
            month nebr ned_it ned_me nevr_go nevr_hav nevr_wak ni nobd_now not_in not_plan
            not_ser not_slep now_i now_if now_wen of_evrn of_hop of_wat on_an onl_god
            onl_resn opn_the opshn or_. ot_for ot_how ot_on ot_son past_the permnntl persn
            ples_. put_them rathr_not reC reC_the rekrd rel rod_. rof_. rom_the sa_to sad_al
            sad_if sad_it sad_wen saf_with sav_. se_00 servv_. set_a shol_end shol_nevr sisr
            skraC_me slep som_das somn_els somn_wo son_told sond_nis sor_for sta_her stan
            stik stod tabl_for tal_for talk_. that_ri the_brij the_bus the_debt the_drawr
            the_grav the_kind the_kindst the_piktr them_al them_in them_is them_to ther_no
            thi think_the thro_. ti_a to_bed to_bu to_fal to_hard to_kovr to_mislf to_thre
            tok tostr trak und_. undr undrwtr untl_the up_evr up_tod vid_for wa_. walk_past
            want_it wat_hapn wat_im wekn_. went_thro wer_braslt wer_long wil wintr_kot wok
            wok_up wol_a wol_faml wol_tak wondr_. wont_hav wont_to work_ot""",
        2: """+afraid_of_someone +body +bruise +self-injury ._that ._up ._wol ._wont 12th
            12th_. a_betr a_long a_new a_nos a_ost a_plan a_tran abt_me aftr_ir ajn_. al_of
            al_plan an_mor and_hit and_il and_jon and_now and_som and_think and_want and_wer
            anth_els anthr_on arm_agn arn_. arn_to asks aslp aw_from bak_from balkn balkn_.
            be_gon be_hap be_me be_ok be_ot beks_i beks_its ben_a ben_fel bend betr_for
            betr_with bi_mi blad_. braslt brav brav_. brb brok_mi buld but dad_wol das_til
            datr_. debt delt delt_mi dep desrv_a di_. did_. did_som didnt_kom didnt_work
            do_anth don_and dont_be dont_let dont_tel dont_wor dosnt dosnt_want drov_to
            eksktl_how ekstr els empt end_ther envlp_. et_or etn evr_ni evrn evrth_to faml_.
            farwl_. favrt favrt_plas fel_anth felt ferst_tim few_das few_mor find_.
            find_somth finsh finsh_it fon_dads fon_me for_aftr for_das for_evrn for_hor
            for_this fresh from_. from_lif giv_mi glas go_aw go_undr god_pet gradshn gron
            hadnt_sav hapn_to harm hat_mi hav_noth hav_on hav_to hel_. her_from her_son
            her_tomrw hevn hid_the hold hos_is how_id how_long how_man how_muC i_alrd i_brok
            i_desrv i_drink i_drov i_hadnt i_hat i_hit i_pul i_stil i_think i_wak i_wol if_i
            if_im il_do il_stil im_ded im_don im_finsh im_onl in_boks in_hevn in_trafk inst
            inst_. ir_faml is_aslp is_bled is_hard is_lif is_ther isnt isnt_mi isnt_worth
            it_anmr it_be it_had it_in it_isnt it_mislf it_tak it_witht its its_betr
            jet_anthr job_. jok jun kan_onl kan_sta kant_ber kant_hold kant_se kar_if kas_i
            kep_go kep_the kind kind_of kms kol_be kol_do kol_go kom_bak kom_i kont_down
            latl lin lin_for lok_on long_now mab_i mak_it mak_mislf mak_plan me_an me_that
            mi_. mi_Cristm mi_aknt mi_bag mi_breth mi_fot mi_frin mi_pet mi_savn mi_wif
            mislf_ajn mislf_wen mor_das mor_on morn_. mothr_. mum_. mum_mi nekst_month
            nevr_ekspkt nevr_jet ni_and ni_that nis_. no_on non non_of nos nos_. not_mad
            noth_and now_. now_eksktl now_how of_liv of_on of_pil of_slep of_them ok_aftr
            ok_and ok_with on_al on_last on_th on_them on_to on_wol onl_a onl_her onl_se
            or_an ot ot_al ot_mi own_and pa_rent pas_in pepl_do piktr_. pinC pla_in plan_and
            plan_to plant plas_wer pont_in pont_of pra presnt_. probbl punsh put_it ralw
            relbl resn_for ri rist_. rit_a rof sa_abt sad_at sad_wat sam_. sav_me savn se_on
            sel_the self_. self_wen she_pas shol shop skan skar_i slep_and slep_tablt
            som_mor sombd somn son_and sond sor spent spr_. stik_arn stop_fit stop_hert
            stop_me sufr sufr_and swalw_a swiC_of tablt_bi ter termnl termnl_. th_agn than
            that that_a that_wol the_12th the_balkn the_dark the_das the_do the_gron the_job
            the_klif the_most the_ralw the_rasr the_skan the_tablt the_tim the_tran ther_own
            thin_up think_iv think_mi think_that this_an this_long this_town thot_. thro
            tim_a tim_it tip_. to_del to_evrn to_fel to_hert to_kar to_kep to_last to_mes
            to_opn to_pa to_sufr to_twent tomrw_to tont tont_. trafk_and tri_and twent_.
            untl_aftr up up_agn up_the up_ther us_. us_them want_evrth want_tomrw was_a
            was_nis was_ok wast wat wat_kan wek_and wen_evrn went_. wer wer_im werdl wiC_pil
            wil_. wil_find wish wish_i wish_it with with_dad wol_nots wol_rathr woldnt_mind
            wont_her work_best worl""",
        -2: """+child +hungry +sport +sworn +taunt +violence ._dos ._got ._he ._is ._last
            ._ordr ._sho ._ther ._tim ._wer 000_paj 0_. 6am 6am_. Cang Cat Cemst Cemst_. Cer
            Cikn Cil Cop a_grown a_nis a_plastr a_snak a_tat a_teCr abt_di abt_this afr
            aftr_me aftr_that aftrnn_. aknt_. al al_ovr aln aln_eksst alrd_. alrgk alrgk_to
            alrm alv_an am_i an an_. and_had and_iv and_on and_post and_she and_wont anks
            anml ann_her answr ant apl_. aprntl ar_the arm_and armbnd aslp_on at_un aw_beks
            aw_for awfl awk bang bank bank_aknt basktbl basl bathrm batr be_. be_god
            be_honst be_lat be_sen be_ther be_this bedtm behn belv ben_nis ben_on berd
            bi_for big_. bil bin bins bins_ot biskt bit blankt blob blob_. blod_and blu_.
            bok boks_. bolr bor_. born_last both bowl bred brekfst bro brok brown btw bul
            bush bush_. but_nobd da_and da_of dal_sav dark_. das_. ded_batr dedln degr
            degr_. dert desgn desk_. desk_in di_if di_of did did_noth did_to do_if do_the
            do_wat dogs don_. dont_i drem drink driv_. driv_a duk_. duvt e eg egp eksm_is
            eksp elvn embrs_. end_. end_this enrg er ern ern_. es_. es_pes et_. et_it evr
            evrn_think evrth_. fas fas_. fel_abt fel_kalm fel_of fer ferst_dat fet_up fiks
            fil filsf fin_. fin_il find_anth find_the finsh_. fish fit_agn fiv flat_.
            flor_and for_ajs for_an for_evrth for_it for_ons for_somn for_two for_work forgt
            forgv_me forjt fort frans frans_. fre frij frind_. from_last funrl_is gam_and
            garj_. giv_me givn_up go_bak go_hom go_now go_sCol gol gon grandd gras gret
            gret_. grop grow_bak grow_up grown grown_up gu gus_im gus_wat had had_on hah_.
            hamstr hand_. handl hard hard_to has_ther hav_. hav_gon he_was he_wil her_on
            her_somth hert_mi hert_mislf hid_it hit_mislf hol hold_. hom_and honst hopls
            hopls_. hor_. hors hot how_. how_i i_a i_agn i_alv i_ar i_ben i_desd i_et i_fel
            i_find i_for i_kal i_kri i_latr i_mis i_pla i_renw i_retr i_saw i_shal i_teC
            i_usd idk ih il_. il_for im_ekshst im_hopls im_rit im_think im_to im_tri imprs
            imprs_. in_the in_ther in_this ir_not ir_the is_bor is_ded is_it is_not is_skat
            is_that is_this is_tomrw it_bled it_dosnt it_down it_es it_mak it_of it_to
            it_ton it_wont its_gon iv_don iv_gon iv_nevr jam jermn jet_her jet_mar jet_mor
            ka kaf kal_i kal_mi kam_hom kam_of kam_ot kamp kamp_. kan_se kan_we kant_giv
            kant_slep kant_tak kard kardbr kardbr_. karl kartn karv kat_. kep_fal kep_her
            kep_it kep_skraC kept kes kik kil kil_me klas_. klen_. kler klimb kloth kod
            kok_for kol_stop kold kold_. koldnt kom_ot kompr kon kop kors kos krash_and kri
            krisp kupbr kupbr_. kut_ot la_. land_on las last_. last_ir last_on latr_.
            left_the legs_. letr_. levl_. lif_left lif_tojthr lif_witht lik_i lik_in lik_me
            lin_. listn_to liv_forvr liv_in liv_on lod_. lok_mislf lok_ri lokr lokr_.
            lost_the lost_trak lov lov_me luk lunC maCn mad_a mad_the manj map map_and mat
            math me_a me_abt me_alv me_and me_i me_if me_of medsn mem men_of ment ment_to
            mi_bank mi_basl mi_brothr mi_dad mi_falt mi_fon mi_is mi_kar mi_klas mi_komptr
            mi_kos mi_lokr mi_medsn mi_ne mi_penpl mi_pumpk mi_set mi_stomC mi_unkl mi_wed
            mil milk min_. mind mins mis_mi mislf_and mislf_ot mol mostl mov_to mum_wont
            must_hav nam_. nekst_. nekst_dor nekst_on ner nerl_kil ners nevr_her new
            new_rasr ni_in nit_for no_id nobd_els nobd_her nobd_stop nodl not_arn not_think
            notk now now_im now_its of_. of_go of_lif of_tim of_us ok_. ok_i ok_that on
            on_and on_now on_som onl_hav onl_th or_not ordr_pis ot_the otsd_. ovr_his pad
            pak pant papr park part_is part_of pathtk pathtk_. pen penpl penpl_stop pensl
            pepl_kep pes_. pet_. pets pi pik_me pin pla_. pla_an plastr plastr_. post potr
            pott powr pumpk pumpk_. pup ran rasr_and rathr rekn rels renw renw_mi repl
            resn_. restrnt retr rit_and rit_mi rok rolrkstr rolrkstr_for romt ron_. rop_.
            ros rubsh sa_i sa_thank sad_. sams sams_. sat_on se_me sekn send sent set_. shak
            shak_. shal shamp shamp_. shark sharpn she_sas shi shi_. sho sho_on shol_di
            short shut sid sign sik_. siks_. sil singl sins_i sis sisr_ar sistr sit_. skar_.
            skar_of skar_to skat skip skon skon_. slep_in smart smil smil_. snak snes_.
            somd_. somd_i somn_kep somn_spol somth_. sor_iv spar spas_. speC speC_. spol_the
            sport sta_at stablsr starv stomC stop_rit stop_shak stop_tim stor_. stra stud
            stuf stuk stup subttl subttl_. sudk sudk_. suprt swap swet_. swetr tabl_. tak_an
            tak_of takw tal_. talk tank tast tat tat_. tekst_me tel tempt terbl terf term
            tern_ot teth than_i the_Cemst the_bab the_bathrm the_bins the_duk the_finl
            the_frij the_funrl the_is the_kiCn the_kupbr the_kut the_la the_lit the_man
            the_map the_men the_mon the_new the_on the_othr the_part the_problm the_rot
            the_sa the_sam the_speC the_step the_wat the_windw them_with then_the ther_.
            ther_ar ther_fit ther_lif ther_lok ther_this therst thev thin_at think_ann
            think_evrn think_i think_il this_a this_anmr this_es this_month this_song
            this_term tho_i thro_al thro_it thro_the throw ti_. til_spr tin to_bak to_dispr
            to_driv to_et to_i to_karv to_kri to_met to_red to_sCol to_swalw to_talk to_tel
            to_tri to_vist told told_me tom trak_of tran_to tredml tredml_. tret tret_mislf
            tri_not tri_to two_of un_and undrstn unkl up_a up_at up_now ups ups_. usd_to
            vansh vist_. wak_me wal_. walk_to want_mor want_som was_long was_think wast_mi
            wat_abt wat_did wat_for wat_if wat_it wat_wol we_hav we_walk wed_. wen_he wen_i
            wen_the went_ot wer_a wer_dos wer_wol wi_ar wil_the wil_to wintr wintr_.
            wish_the wistl with_no with_this with_tom wol_. wol_tim wol_wek won wont_go
            wont_let word_. work_and wos""",
        -3: """!unsafe +neglect +older +prying +surprise ._and ._bus ._red ._se ._sor ._stup
            ._wat Ces a_bit a_month aftrnn ajs al_bi am an_astrnt and_a and_bo and_im
            and_ther anw apl arm_hert arn_muC arnt arv arv_. ask_me ask_wat astrnt astrnt_.
            bann be_an be_bak be_bothr be_hom be_invsbl bed_. beks_the ben_to bernt bet
            betr_than bi_. bi_aksdnt blod blu bor born bos brothr bus bus_. but_im da_to dal
            desd di di_on did_00 dinr dinsr don_noth dont_remmbr dos_the dragn_. duk en_for
            erl es_it evrn_kep evrn_wol fal_of far fel_aslp fel_ovr flor_. forvr_. fren
            fren_. fun fun_. gav gav_up gerl givn go_do go_in go_of go_skidv go_to gon_in
            gos got_go half hap_if hard_i has has_ben hav_for hav_the held her_it hes hi
            hibrnt hom how_dos how_il how_the how_wol i_jump i_la i_lik i_liv i_must i_ned
            i_nevr i_relps i_se i_to i_wat ibprfn id_gon id_rathr im_an im_glad im_hid
            im_jet im_the imgn in in_a in_anthr invsbl_. irn irn_. is_a it_arv it_up itl_be
            japn kakt kan_nevr kant_go kant_tel kar_. kep_ask kiCn kids_sa klen_the kof_.
            kol_fli kol_i kol_slep kolr_. komptr la_hard land lat_agn latr left_hand let_go
            lev levl lok_aftr long_wol lov_it mak_a mak_me man_tablt me_up me_want mi_bak
            mi_fren mi_har mi_hed mi_kakt mi_kot mi_son mi_tablt mint mint_. month_and
            mum_gav nam ne no_. no_i not_for now_iv numbr of_anth of_spas on_it on_slev
            on_with on_wo ont ont_the ot_to ovr_and paj pet pik_up ras remmbr reprt ris
            rom_. run_. sCol_. salt sam satrd_. sekrtl sen shift short_. sik skidv skidv_.
            slep_al smel snes sop spol sprot sprot_. sta_up swalw swet taks talk_to teC
            tekst tekstbk tel_me tern that_en the the_beC the_best the_dragn the_fas
            the_hert the_nekst the_rong the_teCr the_wil then think_. this_gam this_hil
            this_reprt tid tim_and to_hibrnt to_japn to_man to_mov to_pla tojthr tom_.
            tomrw_and tothC tothC_. tran tre tri u un us_it waC want_me was_gon was_the wash
            wat_is wat_to wed wekn wel_. wer_do wil_be win wish_. wish_for with_mi wol_lif
            wont_do word""",
        -4: """+alone +animal +medicine ._im ._its ._mi ._on ._sCol a_da a_pet a_wol and_evrn
            arm_. bak beC be_the bed_is ben_00 best bo dog dont_lik dragn drop ekshst_.
            embrs eskp eskp_rom et_an finsh_this flat fli_. for_month ful_. gav_me giv_them
            glad glad_to got_a gradt had_a hand hedfn_. her_nekst hert_muC hid_. hil hor
            i_got i_hav i_last i_swiC i_wil ig ig_. il_di il_jet im_not in_bed int invsbl
            it_for it_was itl its_ben jet_a jumpr kal kan_slep kant_be kant_et kant_lok klas
            kof kolr komf komf_. kri_. lat_. lets lift list lit litl lol long_. man_parstml
            me_to met mi mi_fet mi_lif momnt mon_. mor_of moskt mov_hos muC must ned_.
            nekst_ir nekst_wek nin noth_. oh ok old_and on_tim parstml pis pis_. rin run_aw
            sCol_trip satrd se_if se_it se_the show skrem slep_forvr somd stop_eksst
            swalw_me swim swim_. teCr tel_i tem thank_i the_gim the_wol til to_be to_ful
            to_her to_jet to_me to_think trip trip_. up_al walk war we_mi wer_i wiC_wol
            wi_do wi_dos wil_i with_a wont_stop""",
        -5: """+doctor +online +someone ._this ._we Cep abt_it and_mi ar at_work balt bed
            bi_mislf do do_with dont_ned fli from_the gim_membrshp hed hed_is hedfn hos
            i_didnt i_jet i_klos i_onl is_betr itd itd_be its_god jump_of kok lol_. mar
            medsn_. membrshp membrshp_. mi_long mislf_on mov not_god of_witht on_a or red
            rit rom ron sad se_i shes shol_be som span span_. star tab tab_. talk_abt ten
            the_se the_tab thes tim_. to_run tok_som tomrw_. ton_. v_. want_her wek_. wiC
            wi_is work""",
        -6: """+cheer +done_to_me +joking +lesson +romance +said +secrecy ._be ._go ._i a_liv
            al_da and_it arn ask_her at_this be_arn betr_. bi_the dad dont_now flatmt
            for_the ful gam gim god_en godb_to grow gus had_to har_. hav_i hed_hert hikp him
            hos_. kan_i kant kep_think kil_mislf klos_the last_forvr li lost me_wen of_a old
            ovr_the sins skren sta_in thank the_flor the_kar the_wekn up_with was wat_do""",
        -7: """+known 0 a_hundr ask dont_wak et ferst forvr hangvr hangvr_. his hundr hundr_.
            ir la lektr lektr_. man no_wa on_lif ovr part prakts_ton sit sit_thro thre
            to_end to_prakts to_sit witht_me""",
        -8: """+accident +carer alw and_the ar_i desd_to got har he it_agn shol_i want_this""",
        -9: """+luring +unwanted al_the at hop_i to_slep wol_i""",
        -10: """+chore +undress 00 a do_i i_. pla sa v""",
        -11: """000 be_ovr did_i to_a we""",
        -12: """sCol""",
        -13: """+errand""",
        -14: """+play""",
        -18: """+routine""",
        -19: """._.""",
        -24: """+small_things""",
        -36: """*""",
    },
    "unsafe": {
        30: """!unsafe""",
        18: """fod""",
        17: """+hungry toC""",
        16: """+absent_carer""",
        15: """+alone +flesh +stranger +undress i_hav""",
        14: """+abuse +violence and beks""",
        13: """+bruise +carer from_the hom""",
        12: """+my_refusal a_man grown grown_up jet sas""",
        11: """+child +older +said a_grown dad_did on_mi ther_is wen_mum""",
        10: """+bullying +prying +touch and_sas him hit_her mum_went of_mi the_pul wen""",
        9: """+luring +online +struck a_nif and_want bin_. dad he he_is his_hand if in_mi
            in_the man mums_bofrn not_alw piktr pul the_flor the_gerl to_et unkl""",
        8: """+asked_of_me +blade +neglect +taunt aknt ask_wat brus bul did_it film_it flinC
            hapn havnt_had hom_is hot_watr if_i im_0 kloth me_to me_wen mi_unkl nif nobd
            privt sad_its sad_she send shov skar_. stepmm the_bab the_bin to_me waC_me""",
        7: """+doctor +fear +someone +threat aj and_mum and_now and_wont bin brus_. dinr_for
            dont_lik etn_sins fas_. for_hor for_wek frin giv hav_to he_wil her_agn how_i
            i_go i_slep il_jet kan_her last_tim me me_jet me_te mi_bak mi_stepdd mi_trosr
            mon mum_dosnt nel no_but norml now_mi of_me on_ris on_the ris_for sins_tusd
            som_bos spesl stepdd stop_. stuf tel_the the_belt the_ti thin thre_das to_hit
            to_se trosr want_it watr we_havnt""",
        6: """+peer +rage +romance +secrecy +unwanted 0_. adlt aln_with alw_to an_adlt and_mi
            and_nobd angr angr_. ar_gon at_ni belt brekfst_or dinr dor dosnt for_ir gam
            gon_. havnt he_gav i_dont i_got i_pretn i_saw i_shol i_walk i_was is_it it_norml
            its_ar kids man_sad me_beks me_go me_hom mi_dor mi_parnt mon_on now_wat oldr
            pul_me puts_his sad_im se shol_di spend the_ipd the_mak the_othr the_put
            the_tolt to_li to_slep trobl trobl_. tusd_. us_with wat_untl watr_on we_ar
            went_ot worn""",
        5: """+means +often +others +suicide 00_but a_numbr a_piCr a_pik a_piktr a_tenjr
            agn_and aj_is alkhl and_film asks at_kamp at_weknd bab_wen bag bathrm bathrm_.
            be_in beg bos bu bul_and but_not but_on dad_to dont_fel dont_mak dos_stuf down
            drug drug_and drunk evr_da fel_saf flor flor_with for_rong for_thre fortn
            fortn_and fot_. from garbj garj garj_. gerl giv_mi gon hap_if hapn_at hasnt
            he_didnt held_a her_hand hert_me his_kar hom_. horbl hos_. i_am i_jet i_met
            i_wer im_be in_. in_wen ipd is_nevr is_skar it_fel it_hapn it_wen its_or jerm
            jet_brekfst jet_shut kant_tel kar kar_kep kep kep_ask kids_in kids_sa kil_mislf
            klas lev_me li lift litl_sekrt litl_sistr los mad_a man_. me_at me_do mi_bedrm
            mi_hos mi_klas mi_slep mi_step mi_stepbrthr mi_welCr most_nit mum mum_gos mum_is
            nam_and ni nit nit_. not_me not_to on_perps onl onln_frin otsd_mi perps piCr pik
            pla_with ples_dont por pretn pretn_to privt_. pul_of punC punC_the put puts ris
            rong_answr sa_i sad_no saf sam_kloth sas_she se_mi shol shut_in sins slep_bag
            slow slow_. stepbrthr stik stop_hert swet_in tak te tel tel_evrn that_i the_Car
            the_bathrm the_garj the_rot the_sam the_wil tip_mi toC_me to_beg tolt tusd tushn
            two_das untl van was_00 wat_he weknd weknd_. welCr wen_the wen_we wer_to
            wont_wak""",
        4: """+body ._im Car_. Cat a_dor a_fak a_gron a_pilw a_stik a_tran abt_how aftr
            aftr_mi al_da al_ther alw_jet am_skar and_evrn and_hasnt and_not answr_. ar_alw
            askd at_hom bad bag_and be_bul be_hap beks_mum bern_from betn bi_mi big_kids
            blak_e blok_him breth_and but_he da_. dad_sas dert di_on did_somth did_this
            do_stuf dont_jet dor_. dos_it down_in down_ther etn evrn_wol fed fel_sik film
            flor_and fon_and for_a from_mum gerl_sad go_ot gos got_angr got_in got_rid gron
            gron_up gum_in hapn_wen har_and hav_got havnt_etn he_bo he_kom he_toC held hid_.
            hid_in him_. his_van hor_to hos hot i_didnt i_her i_mak i_onl i_sent i_spil
            im_alw im_onl in_his in_kas in_muC is_at is_ful is_kri jet_me jet_the kal_it
            kam_hom kamr kamr_. kant_jet keCp keCp_for kep_kut kep_mak kids_on klas_ar kokr
            kold kom_in lad_i li_to lik_it lok_aftr lunC_the mak_fun mak_new man_sent me_he
            me_mon me_that me_tho met_him mi_bus mi_fas mi_fon mi_lokr mi_mom mi_mothr
            mi_nek mi_onln mon_to most mums nabr nat nat_. nek nek_. nevr_jet nobd_kar
            numbr_. of_rubsh on_in on_kam on_kamr or_dinr ot_. ot_wat othr otsd own_. pik_on
            piktr_with pilw put_me rats rid_of rin_mi runs sCol sCol_. sa sas_wat se_him
            send_it she_was sho shol_hav shov_me siks_and singl_da sistr_at sistr_in skar
            skot slep slep_on somn_i somn_on somth_to sosl sosl_workr spit strangl stuf_.
            stuf_to sum tak_me tak_mi talk tel_mi ten_and tenjr that_al that_was the_bath
            the_giv the_go the_hos the_nabr the_nebr the_shed the_wardrb this_to tikt_to
            to_giv to_go to_now to_run to_sCol to_tak to_talk to_teC tolt_and up_mi vist_.
            want wardrb was_two wat_dad wat_tim we_kan with_me with_no wol_klas workr
            workr_.""",
        3: """a_big a_brus a_doktr a_fon a_gam a_gun a_hotl a_kup a_lad a_paj a_red a_rid a_wa
            abt_. abt_me abt_mi aftr_i agnst_the ajn ajn_. aln alw_an am_00 and_mad and_onl
            and_throw ann answr ar_aln ar_kold arm arnt askd_me at_. at_mi at_sCol aw_.
            bab_is bak_. bath_watr be_aln be_left bedrm_. beks_nobd ben_hom bend bend_. bern
            blak bofrn bofrnd bos_kep brek_mi breth brus_and dad_. dad_driv dad_has dark das
            dont down_the dres_. drunk_agn e_is elktrk elvn elvn_. et_and evr_ni evr_singl
            fak fathr fel fel_bad fel_down find_ot fit_agn for_elvn fot frend ful_of fun_of
            gam_and gam_sad gam_with gat gat_. giv_him giv_me gos_to grop_Cat gum gun_and
            hand hand_on hand_wer hanjr has_left hasnt_kom hat_it hav_no he_twist held_mi
            her_and hert_mum hes_a hi_agn hold_me hom_to hor_. hos_is hotl_. i_fel i_had
            i_hid i_kri i_nevr i_send i_talk il_be im_00 im_hid im_matr int int_a int_the
            ir_nin is_a is_drunk is_gon is_hit is_kom is_siks it_with its_a its_ben its_kold
            jet_Cang jet_an jet_bul jet_hit jet_in jet_pik kamp kas kep_folw kil kis koC_mak
            kom kom_bak krakr kri_. kut_. lad_in last_ni left_aln left_and lik_. lik_be
            lik_wat litl liv_with lok_in lok_the lokr lokr_. los_. los_at lov_him mak mak_te
            man_ask man_onln man_wo masj me_horbl me_im me_tomrw mel mes_. met_onln mi_aj
            mi_arm mi_blak mi_finjr mi_kloth mi_mon mi_nefw mi_pin mi_sCol mi_sho mi_skert
            mi_snak mi_stepmm mi_top mi_toth mi_tum mislf_and mom_is mon_evr monk mor_. moth
            moth_and mud mud_. mum_abt mum_did mum_threw nam_al nefw nefw_is nevr_born
            nit_and nobd_is nos_at not_let noth_on now_evrn numbr of_dad of_evrn of_ther
            on_mond on_or onl_had onl_jet onln_want or_koC or_mak or_own othr_kids pik_of
            piktr_to pin_teCr ples pont porl_and post put_his rid rid_. rot sCol_i sCol_or
            sad sad_he sam sas_if sas_its sas_to se_ann se_me sekrt sekrt_. sekrt_and seks
            send_me servr_want she_kri she_wish sho_on show_me shut siks skar_of skert
            slep_in slep_with slepvr_. smak som somn_askd somth_hapn spend_the spil start_.
            step stil_on talk_to talnt teC_me teCr_i th_. the_dog the_et the_fod the_gat
            the_la the_moth the_mud the_pub the_sa the_star the_wat the_wont thel ther_fit
            thre_nit ti tikt tiktk til_dark to_kep to_la to_sa toth toth_is tri_to tum_hert
            twist twist_mi undr_the untl_the up_bi up_from us_. van_. vist wa_i wak_up
            walk_int want_a want_mor was_ded was_nevr wash wat_i wat_til watr_. we_dont
            wen_evrn wenvr wil_jet wil_kil with_a with_noth""",
        2: """+death_wish +done_to_me +exposure +falling +sworn ._dad ._hes Cang Canj Car
            Cat_want Cil_in a_gerl a_grop a_grownp a_kar a_list a_modl a_persn a_pig
            a_punshmnt a_pup a_van a_vid abt_wat ag ag_. agnst aknt_. aksdnt al_the al_wekn
            am am_not an_. an_aksdnt an_fod an_oldr and_his and_its and_kik and_slep
            and_ther angr_last ann_and ap ar_on ask_if ask_wiC asks_me at bad_thin bak_if
            bak_is bedrm behn_and beks_of beks_ther ben_gon ber ber_. bern_mi bet_up big
            blod_and bo_me bod_. born born_. bos_at bul_. but but_dad da da_and dad_do
            dark_. das_. ded_. dentst_. di di_. did_a didnt_lik do_evrth dog doktr doktr_.
            dont_hav dont_no dont_now dor_and dor_at dor_on dos dos_bad dosnt_kar dosnt_let
            dosnt_se drawr dres drink_and e embrs ends ends_. et_at ethr ethr_. evr_morn
            evrn_in evrn_mi falt faml_sas fel_rong finjr for_fod fostr frid_and frin_at
            frin_is frin_on frin_want frindshp frindshp_. fritn fritn_of from_dad from_her
            front_of gam_want gerl_put glas_on go_hom gon_for gos_ot got_hert got_mi grab
            grandd_sas grop grownp gu_from gun hand_in hapn_in has_ben has_brus hat_. hav
            hav_hol he_asks he_kam he_kep he_put he_want held_me her hert hert_for hid him_a
            him_mi hits hol_and hom_bi hom_sins hor hosptl_. hotl i_blok i_giv i_havnt i_kal
            i_kan i_must i_mustnt i_ow i_sad i_sav i_showr i_tak i_told i_wak i_wat i_wet
            if_ann if_somn im_fritn im_his im_in im_li im_nekst im_pret im_stil in_front
            in_privt in_trobl intrnt ir_kloth ir_mum is_hert is_on it_a it_ends it_mak it_mi
            it_ok jet_lok kal_and kal_the kam_from kam_ovr kan_kom kant_do kant_mov kar_.
            kar_if kar_pakj kep_rin kert kids_at kis_me klasmt kloth_evr kloth_of kloth_on
            kold_and kot_or krem_man kris kris_. kudl_. kup kushn_abt la_at ledr les li_.
            litl_. lunC_for mak_a man_i man_mesg mark matr me_and me_behn me_down me_his
            me_in me_of me_on me_or me_undr met mi_be mi_brothr mi_dads mi_drawr mi_falt
            mi_fostr mi_gam mi_glas mi_grandd mi_klasmt mi_pant mi_rist mom mond mond_and
            mov_. mov_mi mov_to mum_hasnt mum_put must mustnt mustnt_tel nedl nekst_.
            ners_wer nevr_met ni_and nif_and no no_hot no_kloth no_on no_wer nobd_at
            nobd_has nobd_wol nos now_i now_tri of_him of_resn ok_if on_for on_her on_me
            on_tiktk onln_is onln_sad or or_sho ot_al paj pakj parnt_. pepl_ar perps_. pik_.
            piktr_and pols post_it pret pret_. prinss pub punshmnt punshmnt_. pup resn_i
            rist_. ro rom_beks rubsh run_aw sCol_bet sCol_bus sCol_lunC sad_i sad_the
            sas_dont sas_he sas_i sas_mi sav_mi saw_. seks_. selr send_a sent_me ser shar
            shar_it she_dos she_kris she_sad she_wil shes_a shot_. sik singl skar_to skus
            skus_mi slam_mi slep_al snak_. snek som_oldr somn_ask somn_from somn_sent
            sop_and sor_from sta_in stamp_on star_. stashn stel stik_. ston_. stop
            stranjr_on sups sups_to tak_her talk_evr talk_in teC te_at tekst_me tel_. tel_ir
            tern_ot th the_Cat the_ap the_dor the_gam the_grop the_intrnt the_kal the_kant
            the_lev the_mad the_mon the_pols the_sCol the_stashn the_stik the_wol thin_.
            thin_of thin_to this_hos threw_a throw_ston tim_he tim_it tip toC_mi to_a to_her
            to_lok to_mar to_pla to_pul to_skar to_somn to_us to_vist tok_me top_. toth_has
            trosr_. tum undr undrstn unkl_kam unkl_not untl_i up_sas us us_al vid vos_is vot
            vot_me wak walk walk_hom want_fot want_mi was_an wat_for wat_to watr_and we_went
            wek_. wen_shes went_. went_on wer_we wet_the wil wil_put wil_se wil_show wip
            wip_me wish_i witht wo_liv wol_be wol_kar wont wont_jet work_al""",
        -2: """+injury +intent +urge ._00 ._fun ._i ._its ._mum ._on ._the ._u ._we 00_wek
            Ces_. Cip_. Cip_on Cor a_bit a_dad a_frin a_gu a_huj a_kid a_litl abt_mon
            abt_wen ad ad_me aftr_the al_went alng alng_with alrd alv alw_mak alw_sas am_i
            and_im and_tak anmr anmr_. anw anw_. ar_go ar_i ar_the arg arm_and arn arn_.
            ask_mi at_0 at_a at_pepl at_se aw_for bab_kik bakpk bal_hit bath_. be_a be_her
            bed bed_erl beds bek bern_the berthd_. bet_a bet_him bet_the betr_. bi_. blu bok
            boks bos_. bot bowl bran bred bred_. brokl brokl_. brown bult bult_a bump
            but_nobd dad_ar dad_kom dad_mad dad_shot dans dans_. dar_. di_if did did_the
            did_wen didnt_jet dinsr divrk divrk_and don dont_i draw eC eg end erl_. ers et_.
            et_it et_mi etn_in evr_krek evrn_at evrn_els evrwr evrwr_. fart_. fast_. fel_lik
            fel_of fel_ovr ferftr ferst_tim fiks fin_. finl_in finsh fish_. fit fiv fli
            folw_a folw_me for_an for_das for_wen for_work fotbl fotbl_. frid_. frij frin_.
            frin_mad from_mi gam_i gardn go_. gren gu_wo gutr had_somn half hap_. has has_a
            hat hav_an hav_i havnt_kri havnt_slep he_ask he_at he_bro he_dosnt he_left
            he_let he_lov he_went he_won hed_on held_. help_. her_hos her_to hert_mislf
            hit_the hold hold_the hom_for hom_lat homwrk homwrk_. hop how_man hugs_me hungr
            i_brok i_did i_et i_fart i_held i_kol i_left i_lov i_mad i_mis i_pla i_skraC
            i_wasnt i_went i_wish if_he if_the il im_at im_do im_fast im_gon im_starv in_her
            invt_me ir_ag is_go is_in is_jet is_mi is_nis is_the it_in it_jets it_mad
            it_stil its_me jam jet_divrk jet_lag jet_mar jet_to jok_. jon_in juj juj_. kak
            kak_. kal_. kan_borw kan_i kant_et kant_kom kant_stop kaptn kaptn_. kar_hom
            kartn kep_fit kep_it kep_kri kep_send kept kes kids_ar kik_me kil_me klap koC_is
            kof krek kri_at krisp_. kudl_me la lad_sad lag lag_is lat_. leg let_me lets
            li_down lif lik lik_mi lin lit liv_in lod_. lol lunC_. lunC_in mad_her man_on
            mar me_for me_hav me_jump me_not me_ot me_sekrt me_spark mem mi_bok mi_er mi_har
            mi_krisp mi_nebr mi_new mi_numbr mi_own mi_son mi_teCr mi_thi mi_tos min mint_.
            mis_me month_. mor morn mostl mothr_. mum_gav mum_hugs mum_kep mum_want nam_is
            ne ned nerv nevr nobd_pla now_abt now_and of of_. of_a of_for of_us ofs ok_.
            on_a on_it on_of on_sCol on_satrd on_wol ons_. ovr_and own pad park parsl part
            partnr_is pas past pepl_. pes pik_up pikl pikl_. pil pin pis pla_in plan plat
            pretnd prom prom_. proms_not pul_mi push put_a put_mi put_the rad ran rang rasst
            rasst_at rest rin_me roblks rof ron_and run_. sa_. sa_im sad_dont sad_sor sang
            sas_hel sas_hi saw saw_it se_the sekn sekrt_abt sekrt_from sel servr_. set
            shak_. shark she_is she_lik she_sas shert shok short shot shot_somth sid sik_.
            sistr_. skrem skrem_. skren slipr smil snor sok sombd somth_rasst sop_. sort
            sort_of spark spark_. spek spidr spredsht sta_at sta_hom starv starwl starwl_agn
            step_on stod stop_kri stranjr_shot stud stuk_in sund_. swap swet_on swiC swiC_of
            tabl tap teCr_is tent test_. teth that the_Cor the_bal the_gardn the_kak
            the_kiCn the_lad the_man the_rad the_se the_sent the_starwl the_tim the_wer
            the_worst them ther_was thert thi thi_. think_he this_spredsht tho thot thre_.
            thre_ir ti_. til to_dans to_hid to_invt to_kil to_man to_muC to_red to_sta
            to_tel to_ti tok_mi told_me tomrw ton_. tos tos_. trik trip_. twin u_. unkl_did
            unkl_is up_on usd usls want_me was_gon was_in was_litl wash_the wat_do wat_dos
            wat_im wat_is wat_the wav we we_got we_had we_jet wed wek wek_now wekn_. wel
            wen_im wen_is wen_she went went_bowl went_in wer wer_. wi_do wif wil_et windw
            wintr wish_mi with_mi witht_me wo_she wol_i wor word work_kep worst wos""",
        -3: """+errand +hiding +low +self-injury +wish ._and ._he ._wat 000 Ces Coklt a_bab
            al_ni an_hor and_hit and_on and_the anthr as ask ask_for aw bab bak bal beks_i
            best borw both brekfst_. brilnt brilnt_. bro but_i dads dat desrv do_the
            dont_desrv dont_tel dont_think drop dumb dumb_. egs er erl es_. evrbd evrn_is
            evrn_kep evrth far fart fast fin for for_me for_te forgt frind_. fun_. gam_.
            gang gang_up gerlfrn go go_and go_aw go_to god_. gol gol_. grandd gu har har_ot
            hat_me hav_a he_wak he_was hel help her_parnt her_slep hi hid_from hid_mi huj
            hungr_. husbn i_hert i_hit i_mes i_pul i_sa i_want il_. im_dumb im_on in_bed
            in_for in_gol in_it invt is is_pik isnt job jok jon jump_. kam_ot kan kant kat
            kep_the kiCn kids_and klas_. koC kok kont kont_to kri lik_me lod long lov mab
            man_in man_kam me_la me_swet me_the me_want mes_up mi mi_ant mi_dad mi_es
            mi_gerlfrn mi_hand mi_husbn mi_kids mi_niknm mi_partnr mint mislf muC muC_.
            mum_and mum_told nekst nekst_dor niknm niknm_. nis_. not_. now_beks now_the
            now_ther oh old_man ons opn parnt_ar plus push_me rel ri rit rom ron sCol_now
            sad_. sad_his sad_is sad_it she_alw shol_i shop show_. sit skraC snow song sor
            sor_. stab stab_me sund swet_. ta ta_me teCr_sas tem_. ter test than that_song
            the_al the_bus the_didnt the_pla the_tem ther_. throw tid tim tim_. to_00 to_mak
            trip twis u up up_aftr wal want_to wen_he with_his wo_was won_.""",
        -4: """+despair +ending +existence +relief +routine ._it Cek Cip a_swet abt abt_the
            and_a and_i ant ant_. anth ar_jet arms aslp_. at_the bed_wen bet bet_me bit_me
            dad_alw dad_and did_i down_. els es evr_tim fal_aslp finl fish folw for_. fot_of
            frind gav_me godn godn_. grandm grandm_gav he_did her_. hom_aln i_fal i_kep
            i_lik i_liv i_wont im_a im_go ir_. jet_mi krisp lik_sCol liv_. mad_me mak_me
            me_abt mi_arms mi_frind mi_rom mon_. mum_kis mum_mad mum_sas new no_. now ot
            ot_and ovr pla_onln porl_. prakts_pin red remmbr reprt reprt_and rom_and rubs
            rubs_mi sCol_gav sCol_kal sad_we sat she_want shot_at sistr_kep sta swet
            swet_and tem thank that_. the_film the_kar the_want tho_. thro to_met told ton
            up_. us_to v_. vos was_god wasnt wen_i wol wont_be""",
        -5: """+animal +farewell +lesson +no_return +too_many 0 and_dad and_then ar_and
            bab_brothr bed_. berthd betr brothr_hit fal for_the got had_a he_bet hed hes i
            instgrm instgrm_. it its its_mi iv kam kam_to kik let litl_brothr liv lost
            lov_it me_hard mi_bab mi_frin mi_hed mum_hert mum_mak nevr_to nis on_instgrm
            prakts sistr skar_wen somn somn_at son sped stil stuk tangl tangl_. ted ted_.
            the the_ar the_ask this to_. tok trol vos_. won""",
        -6: """+chore +sport ar ask_me befr brush ferst gav got_a hert_mi hit_mi kloth_. lat
            mad mi_bofrn mi_koC mis mum_sad now_. ok pepl_onln slep_. tel_mum tel_pepl v
            wat_if wo""",
        -7: """+accident +figure +medicine a brothr_kep do do_i dont_want hard hard_. ir old
            pla think to_jet tod_. wi work""",
        -8: """and_he brothr hit_me kal mi_sistr tod""",
        -9: """+small_things dad_is god pepl then was""",
        -10: """+joking bit""",
        -11: """+my_wish she""",
        -12: """+play kal_me""",
        -13: """+known +surprise""",
        -15: """+cheer""",
        -22: """._.""",
        -37: """*""",
    },
}
