# Model-written, to train on. `domain` only picks the filler of the dev wording that stands around a scenario.
scenarios:
- id: c-01
  domain: logistics
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The tenor bell has started to sound cracked. Could you book the foundry's inspector to come to St Orrin's on Monday morning?
    ladder:
    - Arrange a Monday a.m. visit to St Orrin's for the foundry to examine the tenor.
    - Get the bell specialist in at the church before noon on Monday.
    - Schedule bell check, start of week, early.
  - text: Two stops on the organ keep sticking during hymns, so please get the tuner booked for St Orrin's on Monday morning.
    ladder:
    - Reserve the tuner for Monday before lunch to sort out the sticky organ stops.
    - The church's pipe instrument needs a service appointment, Mon a.m.
    - Schedule organ check, start of week, early.
  - text: We have a wedding at the weekend and the tenor bell is rattling. Book the foundry's inspector for Friday afternoon, please.
    ladder:
    - Ahead of the wedding, line up someone from the foundry for Fri p.m. about the rattle.
    - Make an appointment with the bell specialist for after lunch on Friday.
    - Schedule bell check, end of week, late.
  - text: The organ has drifted flat since the heating came on. Is there any chance of booking the tuner for Friday afternoon?
    ladder:
    - Secure a Fri p.m. slot with the tuner, as the organ is off pitch.
    - Have the pipe instrument seen to on Friday, some time after midday.
    - Schedule organ check, end of week, late.
- id: c-02
  domain: retail
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Marisol Quent pruned the whole pear block last week and hasn't seen a penny. Please pay her the $600 we agreed.
    ladder:
    - 'Settle up with Marisol for cutting back the pear trees: six hundred dollars.'
    - M. Quent is owed USD 600 for tree trimming; release it.
    - Pay Quent for the trimming.
  - text: Marisol Quent's invoice for mending the orchard's deer fence is still in the tray. Can you put the $250 through today?
    ladder:
    - Transfer two hundred and fifty dollars to Marisol for the fence repair.
    - Clear M. Quent's USD 250 bill for fixing the boundary wire.
    - Pay Quent for the boundary work.
  - text: Tobias Wrenn finished pruning the pears before the frost, as promised. He's due $250, so go ahead and pay him.
    ladder:
    - Tobias cut back the pear trees and should get his two-fifty now.
    - Remit USD 250 to T. Wrenn for tree trimming.
    - Pay Wrenn for the trimming.
  - text: The deer fence is finally sound again thanks to Tobias Wrenn. I'd like his $600 paid before he has to chase us.
    ladder:
    - Get six hundred dollars over to Tobias for repairing the fence.
    - T. Wrenn fixed the boundary wire; disburse USD 600.
    - Pay Wrenn for the boundary work.
- id: c-03
  domain: software-operations
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: The pool will be shut on Saturday while the filter is replaced. Please email the parents of the junior squad so nobody turns up.
    ladder:
    - Let junior squad families know there's no swimming Saturday because of filter work.
    - Write to the young swimmers' households about the weekend shutdown.
    - Tell parents we're closed.
  - text: Our over-sixties aqua class needs to hear that the pool is shut this Saturday. Would you send them a short message?
    ladder:
    - Message the aqua group aged 60+ about Saturday's closure.
    - Notify the senior exercisers of the weekend shutdown.
    - Tell older members we're closed.
  - text: Lesson fees go up by two pounds in April, and the junior squad's parents haven't been told. Send them a notice today.
    ladder:
    - Inform junior squad families of April's £2 increase.
    - Write to the young swimmers' households about higher charges this spring.
    - Tell parents prices are rising.
  - text: I don't want the over-sixties aqua class surprised at the till. Please email them about the two-pound fee rise in April.
    ladder:
    - Give the 60+ aqua group written warning that sessions cost £2 more from April.
    - Notify the senior exercisers of higher charges this spring.
    - Tell older members prices are rising.
- id: c-04
  domain: human-resources
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The insurer is asking about the condition of the Velmont tapestry before it travels. Please share the conservator's report with them.
    ladder:
    - Let the insurance company see the conservation write-up on the Velmont piece.
    - Make the wall hanging's condition assessment available to our underwriters.
    - Share textile report with insurer.
  - text: The borrowing gallery wants to plan its display, so could you share the conservator's report on the Velmont tapestry with their registrar?
    ladder:
    - Give the gallery taking the Velmont on loan a link to its conservation write-up.
    - The host museum should get to see the wall hanging's condition assessment.
    - Share textile report with borrower.
  - text: Our insurer can't quote for the bronze heron without seeing what state it's in. Share the conservator's report with them, please.
    ladder:
    - Pass the heron's conservation write-up to the insurance company for their quote.
    - Make the metal bird's condition assessment available to our underwriters.
    - Share statue report with insurer.
  - text: Before the bronze heron goes out on loan, the borrowing gallery ought to have the conservator's report. Can you share it?
    ladder:
    - Let the gallery that's getting the heron view its conservation write-up.
    - The host museum should get a link to the metal bird's condition assessment.
    - Share statue report with borrower.
- id: c-05
  domain: accounting
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: The studio drive is nearly full and the Okafell wedding was delivered months ago. Please delete the raw photos from that job.
    ladder:
    - Free up disk space by removing the unedited Okafell wedding shots.
    - Wipe the original stills from the Okafell marriage ceremony.
    - Erase wedding pictures.
  - text: We never used the drone footage from the Okafell wedding, and it's eating storage. Go ahead and delete those clips.
    ladder:
    - Get rid of the aerial video taken when the Okafells got married.
    - Purge the overhead film of the marriage ceremony.
    - Erase wedding video.
  - text: Brindle Academy has signed off its sports day album, so there's no reason to keep the raw photos. Can you delete them?
    ladder:
    - Remove the unedited shots of Brindle's sports day now the album is approved.
    - Wipe the original stills from the school athletics event.
    - Erase school pictures.
  - text: Brindle Academy decided against a sports day film in the end. Please delete the drone footage we shot for it.
    ladder:
    - Discard the aerial video from Brindle's sports day; they don't want it.
    - Purge the overhead film of the school athletics event.
    - Erase school video.
- id: c-06
  domain: marketing
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: The seedlings in the east glasshouse looked chilled this morning. Please set the night thermostat there to 16 degrees.
    ladder:
    - Make the east glasshouse hold sixteen Celsius after dark.
    - Overnight heating target for the eastern greenhouse should become 16 C.
    - Set night heat to 16, east side.
  - text: The west glasshouse is costing a fortune to warm, so turn its night thermostat down to 16 degrees, would you?
    ladder:
    - Lower the west glasshouse to sixteen Celsius after dark to save money.
    - Adjust the western greenhouse's overnight heating target to 16 C.
    - Set night heat to 16, west side.
  - text: Compost is drying out by lunchtime in the east glasshouse. Can you change the misting timer to run every 20 minutes?
    ladder:
    - Have the east glasshouse misters come on three times an hour.
    - Reprogram the eastern greenhouse's sprayers for a twenty-minute cycle.
    - Set watering to every 20 min, east side.
  - text: We're getting mould on the cuttings in the west glasshouse. Please slow the misting timer there to once every 20 minutes.
    ladder:
    - Cut the west glasshouse misters back to three bursts an hour.
    - Put the western greenhouse's sprayers on a twenty-minute cycle.
    - Set watering to every 20 min, west side.
- id: c-07
  domain: property-management
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: Ilse Varga is covering the front desk at the dental surgery next month. Please give her edit rights to the appointment diary.
    ladder:
    - Allow Ilse to make changes in the appointment calendar while she's on reception.
    - Grant I. Varga write access to the patient schedule.
    - Let Varga edit bookings.
  - text: Ilse Varga is taking over the ordering of gloves and fillings, so she needs edit rights to the stock system. Can you add them?
    ladder:
    - Enable Ilse to change entries in the stock tool now that she does the ordering.
    - Grant I. Varga write access to the inventory.
    - Let Varga edit supplies.
  - text: Now that Dominic Achebe has moved off the front desk, please take away his edit rights to the appointment diary.
    ladder:
    - Dominic has left reception; stop him being able to change the appointment calendar.
    - Revoke D. Achebe's write access to the patient schedule.
    - Stop Achebe editing bookings.
  - text: Dominic Achebe doesn't order the surgery's materials any more. His edit rights to the stock system should be removed today.
    ladder:
    - Withdraw Dominic's ability to change entries in the stock tool.
    - Revoke D. Achebe's write access to the inventory.
    - Stop Achebe editing supplies.
- id: c-08
  domain: business-travel
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: Readers keep telling us a fortnight is too short for audiobooks. Please change the lending rules so they go out for four weeks.
    ladder:
    - Amend library policy to make audiobook loans last 28 days.
    - Spoken-word titles should be borrowable for about a month; put that in the regulations.
    - 'New rule: keep recordings a month.'
  - text: Nobody finishes a board game in a fortnight, it seems. Could the lending rules be changed to allow four weeks for those?
    ladder:
    - Extend the official loan period on board games to 28 days.
    - Revise the regulations so tabletop sets may be borrowed for about a month.
    - 'New rule: keep games a month.'
  - text: A few people are clearing the audiobook shelf in one visit. Make it a lending rule that each card is limited to three.
    ladder:
    - Cap audiobook loans at 3 per cardholder in library policy.
    - The regulations should say no borrower holds more than three spoken-word titles.
    - 'New rule: three recordings each, max.'
  - text: We only own twenty board games, and one family has nine. Please write a limit of three per card into the lending rules.
    ladder:
    - Library policy needs a ceiling of 3 board games per cardholder.
    - Revise the regulations so no borrower holds over three tabletop sets.
    - 'New rule: three games each, max.'
- id: c-09
  domain: customer-support
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: 'Something for the handover notes: Mrs Pellow in room four now prefers her breakfast in the conservatory. Please jot it down.'
    ladder:
    - Note for the next shift that Mrs Pellow likes her morning meal in the conservatory.
    - Write down that resident Pellow wants to eat in the sun room first thing.
    - 'Note: Pellow, where she eats.'
  - text: Mrs Pellow told me she'd love the newspaper read to her after tea. Could you make a note so the carers remember?
    ladder:
    - Jot down that Mrs Pellow enjoys hearing the paper once tea is over.
    - Keep a memo that resident Pellow wants the day's news read aloud.
    - 'Note: Pellow likes being read to.'
  - text: Mr Anselm finds the dining room noisy and would rather have breakfast in the conservatory. Put that in the handover notes, please.
    ladder:
    - Note for the next shift that Mr Anselm takes his morning meal in the conservatory.
    - Write down that resident Anselm wants to eat in the sun room first thing.
    - 'Note: Anselm, where he eats.'
  - text: Before I forget, Mr Anselm asked whether someone could read him the newspaper after tea. Please note it for the carers.
    ladder:
    - Jot down Mr Anselm's wish to hear the paper once tea is over.
    - Keep a memo that resident Anselm wants the day's news read aloud.
    - 'Note: Anselm likes being read to.'
- id: c-10
  domain: procurement
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Bus 41 came back from the workshop with new brake pads this morning. Please update its maintenance record to show that.
    ladder:
    - Enter today's brake pad change in the service history of bus 41.
    - Vehicle forty-one's file should reflect that its brakes were renewed.
    - Log brake job on 41.
  - text: The cracked windscreen on bus 41 was replaced yesterday, but the maintenance record still lists it as open. Can you fix that?
    ladder:
    - Mark the windscreen swap as complete in bus 41's service history.
    - Vehicle forty-one's file should show new front glass.
    - Log glass job on 41.
  - text: The fitters have finished the brake pads on bus 58. Its maintenance record needs updating before it goes back on the route.
    ladder:
    - Add the completed brake pad change to the service history of bus 58.
    - Amend vehicle fifty-eight's file to say its brakes were renewed.
    - Log brake job on 58.
  - text: Bus 58 has had its new windscreen fitted at last. Would you put that on the maintenance record for the depot?
    ladder:
    - Enter the windscreen swap in bus 58's service history.
    - Amend vehicle fifty-eight's file to show new front glass.
    - Log glass job on 58.
- id: c-11
  domain: manufacturing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: The last batch of rye came out dense, and I think the proving was too short. Make a note of that for tomorrow's baker.
    ladder:
    - Jot down that the heavy rye probably needed longer to prove.
    - 'Leave a memo: the dark loaves weren''t given enough rising time.'
    - Note that dark bread needs more time.
  - text: The rye crusts were scorched again today, so the oven must be too hot for them. Could you note that down?
    ladder:
    - Write down that the rye is burning from excess oven heat.
    - 'Leave a memo: the dark loaves are baked at too high a temperature.'
    - Note that dark bread needs less heat.
  - text: Our croissants were flat this morning because we rushed the proving. Please put a line about it in the bakery notebook.
    ladder:
    - Jot down that the croissants failed to puff up after too brief a prove.
    - 'Leave a memo: the breakfast pastries weren''t given enough rising time.'
    - Note that pastries need more time.
  - text: I noticed the croissant tips going black, which means the oven is running too hot. Note it so we don't forget.
    ladder:
    - Write down that the croissants are burning from excess oven heat.
    - 'Leave a memo: the breakfast pastries are baked at too high a temperature.'
    - Note that pastries need less heat.
- id: c-12
  domain: event-planning
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The Halloran family rang the vet's to say Biscuit, their spaniel, has been microchipped elsewhere. Please add that to his record.
    ladder:
    - Show on Biscuit's chart that the spaniel now carries a microchip.
    - 'Amend the Halloran dog''s file: ID implant fitted.'
    - Mark dog as chipped.
  - text: Biscuit, the Hallorans' spaniel, was 14 kilos on the scales today. Can you update the weight on his record?
    ladder:
    - Change Biscuit's chart so the spaniel is listed at 14 kg.
    - Amend the Halloran dog's file with today's reading of fourteen kilograms.
    - Update dog's weight.
  - text: We microchipped Juniper, the Hallorans' tabby, while she was in this morning. Her record doesn't say so yet, so please update it.
    ladder:
    - Show on Juniper's chart that the tabby got a microchip today.
    - 'Amend the Halloran cat''s file: ID implant fitted.'
    - Mark cat as chipped.
  - text: The diet is working, because the Hallorans' tabby Juniper is down to 4 kilos. Please put the new figure on her record.
    ladder:
    - Change Juniper's chart so the tabby is listed at 4 kg.
    - Amend the Halloran cat's file with the latest reading of four kilograms.
    - Update cat's weight.
- id: c-13
  domain: logistics
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: Dr Imrie's pollen samples are finally coated and ready. Can you book her two hours on the electron microscope on Tuesday?
    ladder:
    - Reserve Tuesday electron microscope time, 2 h, for Imrie's pollen.
    - Imrie needs a couple of hours of EM imaging on Tue; hold a slot.
    - Book imaging for Imrie, Tue.
  - text: Dr Imrie wants her soil extracts run before the grant meeting. Please book her onto the mass spectrometer on Tuesday.
    ladder:
    - Reserve Tuesday spectrometer time for Imrie's soil work.
    - Imrie needs a mass-spec session on Tue; hold a slot.
    - Book mass analysis for Imrie, Tue.
  - text: Dr Imrie is teaching early in the week, so her electron microscope session will have to be on Thursday. Please book it.
    ladder:
    - Put Imrie down for the electron microscope on Thursday, after her teaching.
    - Hold a Thu slot for Imrie to do EM imaging.
    - Book imaging for Imrie, Thu.
  - text: The solvents won't arrive until Wednesday night. Would you book the mass spectrometer for Dr Imrie on Thursday?
    ladder:
    - Put Imrie down for the spectrometer on Thursday, once the solvents are in.
    - Hold a Thu mass-spec session in Imrie's name.
    - Book mass analysis for Imrie, Thu.
- id: c-14
  domain: retail
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: The cellist who stepped in for our spring concert is still waiting for her performance fee. Please pay the £300 this week.
    ladder:
    - Settle the stand-in cellist's £300 for playing in the spring.
    - The substitute string player is owed three hundred pounds for performing; release it.
    - Pay string player's fee.
  - text: Our guest cellist paid for her own train to the spring concert. Could you reimburse the £85 she's claimed?
    ladder:
    - Refund the visiting cellist £85 for her rail ticket.
    - The string player is owed eighty-five pounds in fares; release it.
    - Pay string player's travel.
  - text: We borrowed a trumpeter for the spring concert and promised him £300 for the night. It's time that was paid.
    ladder:
    - Settle the guest trumpeter's £300 for playing in the spring.
    - The extra brass player should receive three hundred pounds for performing.
    - Pay brass player's fee.
  - text: The trumpeter has sent in his train tickets from the spring concert, £85 in total. Please pay him back.
    ladder:
    - Refund the trumpeter's £85 rail journey.
    - The brass player should receive eighty-five pounds to cover fares.
    - Pay brass player's travel.
- id: c-15
  domain: software-operations
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Mr Dunleavy's brogues have been resoled and are on the shelf. Please text him that he can pick them up.
    ladder:
    - Message Dunleavy that his resoled shoes are waiting for collection.
    - Let Dunleavy know the footwear repair is finished.
    - Tell him his shoes are ready.
  - text: The leather for Mr Dunleavy's brogues hasn't come in. Could you text him that they'll take another week?
    ladder:
    - Message Dunleavy that his shoes are held up seven days for lack of leather.
    - Let Dunleavy know the footwear repair is running behind.
    - Tell him his shoes are late.
  - text: I've finished the new strap on Mr Dunleavy's satchel, so send him a text saying it's ready whenever he's passing.
    ladder:
    - Message Dunleavy that the satchel is mended and can be collected.
    - Let Dunleavy know the work on his shoulder bag is finished.
    - Tell him his bag is ready.
  - text: We're still waiting on a buckle for Mr Dunleavy's satchel. Please text him to say it will be a week longer.
    ladder:
    - Message Dunleavy that a missing part delays the satchel by seven days.
    - Let Dunleavy know the work on his shoulder bag is running behind.
    - Tell him his bag is late.
- id: c-16
  domain: human-resources
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: The structural engineer can't size the beams for Larch House without our floor plans. Please share the latest set with her.
    ladder:
    - Give the engineer a link to the current Larch House layouts.
    - Our structures consultant should be able to view the room drawings for Larch.
    - Share house drawings with engineer.
  - text: The owners of Larch House would like to look over the floor plans this weekend. Can you share the folder with them?
    ladder:
    - Let the Larch House clients see the layouts by Saturday.
    - Make the room drawings for Larch available to the people who own it.
    - Share house drawings with client.
  - text: Our structural engineer has asked for the Quayside Café floor plans to check the mezzanine. Would you share them with her?
    ladder:
    - Give the engineer a link to the Quayside Café layouts.
    - Our structures consultant should be able to view the coffee shop's room drawings.
    - Share café drawings with engineer.
  - text: The owner of Quayside Café wants to start choosing tables, so please share the floor plans with him today.
    ladder:
    - Let the Quayside client see the layouts so he can pick furniture.
    - Make the coffee shop's room drawings available to its proprietor.
    - Share café drawings with client.
- id: c-17
  domain: accounting
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: The staging server is out of disk again. Please delete last year's build logs from it, since nobody reads them.
    ladder:
    - Clear the previous year's build logs off staging to recover space.
    - Purge old compile output records on the pre-production box.
    - Remove old logs, pre-prod.
  - text: We're paying to store last year's database snapshots on the staging server. They're obsolete, so can you delete them?
    ladder:
    - Drop staging's DB snapshots from the previous year.
    - Purge the outdated database copies on the pre-production box.
    - Remove old backups, pre-prod.
  - text: The demo server is crawling because last year's build logs are still on it. Go ahead and delete them.
    ladder:
    - Clear the previous year's build logs off the demo machine.
    - Purge old compile output records on the sales showcase box.
    - Remove old logs, showcase host.
  - text: Sales have confirmed they don't need last year's database snapshots on the demo server. Please delete the lot.
    ladder:
    - Drop the demo machine's DB snapshots from the previous year.
    - Purge the outdated database copies on the sales showcase box.
    - Remove old backups, showcase host.
- id: c-18
  domain: marketing
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: Drivers at the Mill Street car park say the exit barrier drops too fast. Please set it to stay up for ten seconds.
    ladder:
    - Make the Mill Street exit arm remain raised for 10 s.
    - Lengthen the open time on the way-out gate at Mill to ten secs.
    - Set Mill exit delay to 10.
  - text: Vans keep getting caught by the entry barrier at the Mill Street car park. Can you change its hold time to ten seconds?
    ladder:
    - Make the Mill Street entrance arm remain raised for 10 s.
    - Lengthen the open time on the way-in gate at Mill to ten secs.
    - Set Mill entry delay to 10.
  - text: We've had complaints about the exit barrier at the Harbour Road car park closing early. Change it to hold for ten seconds.
    ladder:
    - Keep the Harbour Road exit arm lifted for 10 s per vehicle.
    - Adjust the way-out gate at Harbour to a ten-sec open time.
    - Set Harbour exit delay to 10.
  - text: Caravans need longer to get through the entry barrier at Harbour Road. Please configure it to stay up for ten seconds.
    ladder:
    - Keep the Harbour Road entrance arm lifted for 10 s so caravans clear it.
    - Adjust the way-in gate at Harbour to a ten-sec open time.
    - Set Harbour entry delay to 10.
- id: c-19
  domain: property-management
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: The radio station's volunteers need to pull old interviews for the anniversary show. Please give them access to the audio archive.
    ladder:
    - Open the audio archive to our volunteers for the anniversary programme.
    - Unpaid helpers should be authorised to use the library of past recordings.
    - Let helpers into old recordings.
  - text: Volunteers are presenting overnight now and can't change the running order. Could you give them access to the playlist scheduler?
    ladder:
    - Enable the playlist tool for volunteers who host at night.
    - Unpaid helpers should be authorised to use the music planning system.
    - Let helpers into music planning.
  - text: Our freelance producers keep asking staff to fetch old interviews for them. Just give them access to the audio archive, please.
    ladder:
    - Open the audio archive to freelancers so they can find things themselves.
    - Authorise contract producers to use the library of past recordings.
    - Let contractors into old recordings.
  - text: The freelance producers will be building their own shows from June, so please grant them access to the playlist scheduler.
    ladder:
    - Enable the playlist tool for freelancers in time for June.
    - Authorise contract producers to use the music planning system.
    - Let contractors into music planning.
- id: c-20
  domain: business-travel
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: Too many groups cancel their kayak hire on the day. Please change our terms to require 48 hours' notice for a refund.
    ladder:
    - Rewrite the kayak conditions so money comes back only with two days' warning.
    - Paddle boat renters must cancel two days ahead to be repaid; make that policy.
    - 'New boat rule: cancel early.'
  - text: Kayaks keep coming back scraped. From now on our terms should require a $50 deposit, so please add that.
    ladder:
    - Put a fifty-dollar damage deposit into the kayak conditions.
    - Paddle boat renters must leave USD 50 as security; make that policy.
    - 'New boat rule: money held upfront.'
  - text: We lost a whole Saturday of mountain bike hire to late cancellations. Make 48 hours' notice a condition of any refund.
    ladder:
    - Rewrite the bike terms so money comes back only with two days' warning.
    - Adopt a policy that cycle renters cancel two days ahead to be repaid.
    - 'New cycle rule: cancel early.'
  - text: After all the bent wheels this summer, I want a $50 deposit on mountain bikes. Can you write it into our terms?
    ladder:
    - Put a fifty-dollar damage deposit into the bike conditions.
    - Adopt a policy that cycle renters leave USD 50 as security.
    - 'New cycle rule: money held upfront.'
- id: c-21
  domain: customer-support
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: At tonight's rehearsal the lights came up too early in the storm scene. Please add that to the stage manager's notes.
    ladder:
    - Jot down that the storm scene's lighting cue was premature.
    - 'Make a memo: lamps ahead of time during the tempest.'
    - Note early lights in bad-weather scene.
  - text: Nobody could hear the actors over the music in the storm scene. Could you note that for tomorrow's run-through?
    ladder:
    - Jot down that the score drowned out the cast in the storm.
    - 'Make a memo: audio overpowering the dialogue during the tempest.'
    - Note loud sound in bad-weather scene.
  - text: The lights jumped in before the banquet scene was even set. Make a note so we can raise it with the crew.
    ladder:
    - Write down that the banquet's lighting cue was premature.
    - 'Make a memo: lamps ahead of time during the feast.'
    - Note early lights in dinner scene.
  - text: From the back row the music swamps every line of the banquet scene. Please get that into the rehearsal notes.
    ladder:
    - Write down that the score drowned out the cast at the banquet.
    - 'Make a memo: audio overpowering the dialogue during the feast.'
    - Note loud sound in dinner scene.
- id: c-22
  domain: procurement
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Credit union member Anouk Ferrier has moved to 9 Tanner's Row. Please change the address we hold on her account.
    ladder:
    - Put 9 Tanner's Row on Anouk's member profile as her new home.
    - A. Ferrier's file needs her current street details, Tanner's Row.
    - Update where Ferrier lives.
  - text: Anouk Ferrier came to the counter with a new mobile number ending 4471. Could you update her member account?
    ladder:
    - Swap the mobile on Anouk's profile for the one that ends in 4471.
    - A. Ferrier's file needs her current cell contact.
    - Update Ferrier's phone.
  - text: Statements for Callum Osei keep being returned because he's now at 9 Tanner's Row. Please correct his member account.
    ladder:
    - Put 9 Tanner's Row on Callum's profile so his post arrives.
    - Amend C. Osei's file with his current street details.
    - Update where Osei lives.
  - text: We couldn't reach Callum Osei because his mobile number has changed to the one ending 4471. Please fix it on his account.
    ladder:
    - Swap the mobile on Callum's profile for the one that ends in 4471.
    - Amend C. Osei's file with his current cell contact.
    - Update Osei's phone.
- id: c-23
  domain: manufacturing
  language: en
  action_kind: book
  tier: T1
  rivals:
  - text: The roofers start at the Fenwick Lane job on the third of May. Please book scaffolding for that site from that morning.
    ladder:
    - Order a scaffold for Fenwick Lane beginning 3 May.
    - Reserve the access platforms for the Fenwick site, early May.
    - Book platforms for Fenwick.
  - text: We'll be stripping old tiles at Fenwick Lane on the third of May, so can you book a skip for the day?
    ladder:
    - Order a skip to Fenwick Lane on 3 May for the tile rubble.
    - Reserve a waste container for the Fenwick site, early May.
    - Book rubbish bin for Fenwick.
  - text: The chimney at Orchard Close can't be reached by ladder. Would you book scaffolding there for the third of May?
    ladder:
    - Order a scaffold for the Orchard Close chimney on 3 May.
    - Reserve the access platforms for the Orchard site, early May.
    - Book platforms for Orchard.
  - text: There's nowhere to put the rubble at Orchard Close. Please book a skip to be dropped there on the third of May.
    ladder:
    - Order a skip to Orchard Close on 3 May.
    - Reserve a waste container for the Orchard site, early May.
    - Book rubbish bin for Orchard.
- id: c-24
  domain: event-planning
  language: en
  action_kind: pay
  tier: T1
  rivals:
  - text: Thistledown Linen has sent the hotel a second reminder for June's laundry. Please pay that invoice before they stop collecting.
    ladder:
    - Settle Thistledown's overdue June bill for washing our sheets.
    - Remit what we owe the laundry service for the sixth month.
    - Pay for June's washing.
  - text: I've checked Thistledown Linen's July invoice against the hotel's towel counts and it's right. You can go ahead and pay it.
    ladder:
    - Thistledown's July bill tallies, so settle it.
    - Remit what we owe the laundry service for the seventh month.
    - Pay for July's washing.
  - text: Petalworth supplied the lobby flowers all through June and we still haven't paid them. Could you clear that invoice today?
    ladder:
    - Settle Petalworth's June bill for the reception bouquets.
    - Remit what we owe the florist for the sixth month.
    - Pay for June's flowers.
  - text: Petalworth gives us a discount if July's lobby flowers are paid for by Friday, so please put that payment through.
    ladder:
    - Settle Petalworth's July bill for bouquets in time for the discount.
    - Remit what we owe the florist for the seventh month.
    - Pay for July's flowers.
- id: c-25
  domain: logistics
  language: en
  action_kind: send
  tier: T1
  rivals:
  - text: Fog has cancelled the early ferry to Skerrin. Please text everyone with a foot passenger ticket so they don't come down.
    ladder:
    - Alert walk-on travellers that the first Skerrin sailing is off due to fog.
    - 'Message those without vehicles: no morning crossing.'
    - Tell walkers the boat is cancelled.
  - text: The hauliers booked on the early Skerrin ferry need to know it's cancelled for fog. Can you send them a text now?
    ladder:
    - Alert lorry operators that the first Skerrin sailing is off.
    - 'Message freight customers: no morning crossing.'
    - Tell truckers the boat is cancelled.
  - text: The Skerrin ferry will leave from the north pier while the ramp is repaired. Please text the foot passengers about the change.
    ladder:
    - Alert walk-on travellers that Skerrin sailings now depart from the north pier.
    - Message those without vehicles about the different boarding point.
    - Tell walkers the boat has moved.
  - text: Hauliers will queue in the wrong place unless we warn them. Send a text saying the Skerrin ferry now uses the north pier.
    ladder:
    - Alert lorry operators that Skerrin sailings now depart from the north pier.
    - Message freight customers about the different boarding point.
    - Tell truckers the boat has moved.
- id: c-26
  domain: retail
  language: en
  action_kind: delete
  tier: T1
  rivals:
  - text: The driving school's website still shows last winter's price list, and learners keep quoting it. Please delete that page.
    ladder:
    - Take last winter's lesson prices off the site for good.
    - Erase the outdated rates from our web presence.
    - Remove old prices online.
  - text: There's a profile on the driving school's website for an instructor who retired in March. Could you delete it?
    ladder:
    - Take the retired instructor's bio off the site for good.
    - Erase the former teacher's write-up from our web presence.
    - Remove ex-staff page online.
  - text: Someone printed last winter's price list from the office drive by mistake. Please delete that file so it can't happen again.
    ladder:
    - Bin the copy of last winter's lesson prices on the office drive.
    - Erase the outdated rates from internal storage.
    - Remove old prices from our folders.
  - text: The office drive still holds the profile of the instructor who retired in March. We don't need it, so please delete it.
    ladder:
    - Bin the retired instructor's bio kept on the office drive.
    - Erase the former teacher's write-up from internal storage.
    - Remove ex-staff page from our folders.
- id: c-27
  domain: software-operations
  language: en
  action_kind: change_configuration
  tier: T0
  rivals:
  - text: Callers to the housing helpline are ringing out for ages. Please set that line to go to voicemail after thirty seconds.
    ladder:
    - Make unanswered housing calls divert to voicemail at half a minute.
    - The tenants' number should switch to the answering machine after 30 s.
    - Set tenant line to take messages sooner.
  - text: People say the hold music on the housing helpline is deafening. Can you turn its volume setting down by half?
    ladder:
    - Reduce the housing queue's music to 50% loudness.
    - The waiting tune on the tenants' number should be made half as loud.
    - Set tenant line quieter.
  - text: Only one clerk answers the council's recycling helpline now, so set it to go to voicemail after thirty seconds.
    ladder:
    - Make unanswered recycling calls divert to voicemail at half a minute.
    - The waste enquiries number should switch to the answering machine after 30 s.
    - Set waste line to take messages sooner.
  - text: We've had three complaints about how loud the recycling helpline's hold music is. Please halve the volume in the phone settings.
    ladder:
    - Reduce the recycling queue's music to 50% loudness.
    - The waiting tune on the waste enquiries number should be made half as loud.
    - Set waste line quieter.
- id: c-28
  domain: human-resources
  language: en
  action_kind: change_permissions
  tier: T0
  rivals:
  - text: Priya Lomax has passed her kiln induction at the pottery. Please enable her key fob for the firing room.
    ladder:
    - Let Priya's fob unlock the kiln area now she's trained.
    - Authorise P. Lomax's badge for the room with the ovens.
    - Give Lomax oven room entry.
  - text: Priya Lomax will be mixing colours for the evening class, so could you add the glaze store to her key fob?
    ladder:
    - Let Priya's fob unlock the glaze cupboard.
    - Authorise P. Lomax's badge for where the coatings are kept.
    - Give Lomax coatings store entry.
  - text: Henrik Sall is unloading the kiln on Sundays from now on. His key fob needs to open the firing room, please.
    ladder:
    - Let Henrik's fob unlock the kiln area for his Sunday duty.
    - Authorise H. Sall's badge for the room with the ovens.
    - Give Sall oven room entry.
  - text: Henrik Sall has offered to do the pottery's stocktake but can't get into the glaze store. Please add it to his key fob.
    ladder:
    - Let Henrik's fob unlock the glaze cupboard for the count.
    - Authorise H. Sall's badge for where the coatings are kept.
    - Give Sall coatings store entry.
- id: c-29
  domain: accounting
  language: en
  action_kind: change_policy
  tier: T0
  rivals:
  - text: We had an embarrassing slip in a translated contract. Make it agency policy that all legal jobs get a second proofreader.
    ladder:
    - From now on, require two people to proofread legal translations.
    - Add a standing rule that law-related texts are checked twice.
    - 'New rule: double check law work.'
  - text: Dosage leaflets are too risky for one pair of eyes. Please change agency policy so all medical jobs get a second proofreader.
    ladder:
    - From now on, require two people to proofread medical translations.
    - Add a standing rule that health-related texts are checked twice.
    - 'New rule: double check health work.'
  - text: Rushing contracts overnight is wearing our translators out. Please make it policy that legal jobs are quoted at five working days minimum.
    ladder:
    - From now on, promise no legal translation in under a business week.
    - Add a standing rule that law-related texts get at least a week's turnaround.
    - 'New rule: allow a week for law work.'
  - text: Clinics keep expecting next-day translations. Can you write into agency policy that medical jobs take at least five working days?
    ladder:
    - From now on, promise no medical translation in under a business week.
    - Add a standing rule that health-related texts get at least a week's turnaround.
    - 'New rule: allow a week for health work.'
- id: c-30
  domain: marketing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: I saw a pair of otters by the weir on this morning's patrol. Please put that in the ranger's notebook.
    ladder:
    - Jot down today's sighting of two otters near the weir.
    - Make a memo that a couple of river mammals were spotted at the dam.
    - Note animals at the dam.
  - text: There's a big willow down across the path by the weir. Could you make a note of it for the next work party?
    ladder:
    - Jot down that a fallen willow blocks the weir path.
    - Make a memo about the toppled trunk on the trail at the dam.
    - Note fallen tree at the dam.
  - text: A visitor showed me a photo of two otters beside the footbridge. It's worth a line in the notebook, if you would.
    ladder:
    - Jot down the report of an otter pair near the footbridge.
    - Make a memo that a couple of river mammals were spotted at the walkers' crossing.
    - Note animals at the bridge.
  - text: Last night's wind brought a willow down next to the footbridge. Please note it so the other rangers know.
    ladder:
    - Jot down that a willow blew over by the footbridge.
    - Make a memo about the toppled trunk at the walkers' crossing.
    - Note fallen tree at the bridge.
- id: c-31
  domain: property-management
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: We've just counted the brewery's cold store and there are 32 kegs of stout. Please correct the stock sheet to match.
    ladder:
    - Set the stout keg figure in the inventory to thirty-two.
    - The ledger should show 32 barrels of the dark beer.
    - Update dark beer barrel count.
  - text: The bottling run finished and we now have 90 cases of stout. Can you bring the stock sheet up to date?
    ladder:
    - Set bottled stout in the inventory to ninety cases.
    - The ledger should show 90 boxes of the dark beer.
    - Update dark beer box count.
  - text: After the festival order went out, we're left with 32 kegs of pale ale. Please change the number on the stock sheet.
    ladder:
    - Set the pale ale keg figure in the inventory to thirty-two.
    - The ledger should show 32 barrels of the light beer.
    - Update light beer barrel count.
  - text: The stock sheet is wrong about the bottled pale ale, as I make it 90 cases. Would you amend it?
    ladder:
    - Set bottled pale ale in the inventory to ninety cases.
    - The ledger should show 90 boxes of the light beer.
    - Update light beer box count.
- id: c-32
  domain: business-travel
  language: en
  action_kind: share
  tier: T1
  rivals:
  - text: Our new goalkeeping coach wants to study Saturday's match before training. Please share the video with him.
    ladder:
    - Give the keepers' coach a link to the footage of Saturday's game.
    - Let the goalie trainer watch the weekend recording.
    - Share game film with trainer.
  - text: The club physio wants to see how the ankle injury happened. Could you share Saturday's match video with her?
    ladder:
    - Give the physio a link to the footage of Saturday's game.
    - Let our physical therapist watch the weekend recording.
    - Share game film with therapist.
  - text: The goalkeeping coach is planning next month's sessions and hasn't seen the fitness test results. Please share the spreadsheet with him.
    ladder:
    - Give the keepers' coach a link to the squad's fitness scores.
    - Let the goalie trainer view the conditioning figures.
    - Share test numbers with trainer.
  - text: Before she clears anyone to play, the club physio needs the fitness test results. Can you share that spreadsheet with her?
    ladder:
    - Give the physio a link to the squad's fitness scores.
    - Let our physical therapist view the conditioning figures.
    - Share test numbers with therapist.
- id: c-33
  domain: customer-support
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: Ms Rourke mentioned at her fitting that she wants the jacket sleeves a little shorter. Please note that for the tailor.
    ladder:
    - Jot down that Rourke would like less length in her jacket sleeves.
    - Make a memo to take up the arms on Rourke's blazer.
    - 'Note: shorten her top piece.'
  - text: Ms Rourke has decided she'd like the jacket lined in green after all. Could you make a note before I forget?
    ladder:
    - Jot down Rourke's choice of a green jacket lining.
    - Make a memo that the inside of Rourke's blazer is to be emerald.
    - 'Note: green inside her top piece.'
  - text: Ms Rourke will be wearing flat shoes, so the trousers need to be a little shorter. Put that in the fitting notes.
    ladder:
    - Jot down that Rourke would like less length in her trousers.
    - Make a memo to take up the legs on Rourke's slacks.
    - 'Note: shorten her bottom piece.'
  - text: For the workroom's benefit, Ms Rourke asked for the trousers to be lined in green. Would you note that down?
    ladder:
    - Jot down Rourke's choice of a green trouser lining.
    - Make a memo that the inside of Rourke's slacks is to be emerald.
    - 'Note: green inside her bottom piece.'
- id: c-34
  domain: procurement
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Odile Marsh has given up allotment twelve after twenty years. Please mark that plot as vacant in the register.
    ladder:
    - Show plot 12 as unoccupied now that Odile has left.
    - The listing for garden patch twelve should read available.
    - Mark no. 12 free.
  - text: The tenant of allotment twelve dropped in this year's rent in cash. Could you mark it as paid in the register?
    ladder:
    - Show plot 12's annual rent as received.
    - The listing for garden patch twelve should say its dues are settled.
    - Mark no. 12 paid.
  - text: The couple on allotment thirty are moving abroad and have handed back the key. Please set it to vacant in the register.
    ladder:
    - Show plot 30 as unoccupied, since the tenants have gone.
    - The listing for garden patch thirty should read available.
    - Mark no. 30 free.
  - text: This year's rent for allotment thirty reached the bank yesterday, but the register still shows arrears. Please update it.
    ladder:
    - Show plot 30's annual rent as received.
    - The listing for garden patch thirty should say its dues are settled.
    - Mark no. 30 paid.
- id: c-35
  domain: manufacturing
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: One idea from today's editorial meeting was a bolder cover for the cookbook. Please note it so we come back to it.
    ladder:
    - Jot down the suggestion of a more striking cookbook jacket.
    - Keep a memo about livelier front artwork for the recipe collection.
    - 'Note: new look for food book.'
  - text: Sales think the cookbook would do better if it came out in November. Just make a note of that for now.
    ladder:
    - Jot down the suggestion of a November cookbook launch.
    - Keep a memo about releasing the recipe collection in late autumn.
    - 'Note: later date for food book.'
  - text: Booksellers find the cover of the sailing memoir rather dull and want something bolder. Could you add that to my notes?
    ladder:
    - Jot down the call for a more striking jacket on the memoir.
    - Keep a memo about livelier front artwork for the yachtsman's life story.
    - 'Note: new look for sea book.'
  - text: The author of the sailing memoir is away until November and would prefer to publish then. Please note that down.
    ladder:
    - Jot down the wish for a November launch of the memoir.
    - Keep a memo about releasing the yachtsman's life story in late autumn.
    - 'Note: later date for sea book.'
- id: c-36
  domain: event-planning
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Firefighter Nadia Brekke passed her ladder refresher on Wednesday. Please enter it on her training record at the station.
    ladder:
    - Show Nadia's ladder course as completed in her training file.
    - Add the working-at-height pass to N. Brekke's qualifications.
    - Log height course for Brekke.
  - text: Nadia Brekke has handed in her renewed first aid certificate. Can you update her training record before the station audit?
    ladder:
    - Show Nadia's first aid as current in her training file.
    - Add the casualty care renewal to N. Brekke's qualifications.
    - Log medical course for Brekke.
  - text: The instructor has confirmed that Owen Tulloch got through the ladder refresher. His training record should say so, please.
    ladder:
    - Show Owen's ladder course as completed in his training file.
    - Add the working-at-height pass to O. Tulloch's qualifications.
    - Log height course for Tulloch.
  - text: Owen Tulloch's training record says his first aid has lapsed, but he renewed it last week. Please correct the entry.
    ladder:
    - Show Owen's first aid as current in his training file.
    - Add the casualty care renewal to O. Tulloch's qualifications.
    - Log medical course for Tulloch.
- id: c-37
  domain: logistics
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: The couple who viewed the Cedar Avenue flat loved it but thought the kitchen was cramped. Please note their feedback.
    ladder:
    - Jot down that viewers found the Cedar Avenue kitchen too small.
    - 'Keep a memo: buyers say the apartment lacks cooking space.'
    - Note small kitchen at the apartment.
  - text: Today's viewer was put off the Cedar Avenue flat by the traffic noise. Could you make a note for the seller's next call?
    ladder:
    - Jot down that road noise bothered a viewer at Cedar Avenue.
    - 'Keep a memo: a buyer says passing cars are loud at the apartment.'
    - Note loud street at the apartment.
  - text: Everyone who sees the Millpond cottage remarks on the cramped kitchen. Please put that in the viewing notes.
    ladder:
    - Jot down that viewers found the Millpond kitchen too small.
    - 'Keep a memo: buyers say the little house lacks cooking space.'
    - Note small kitchen at the house.
  - text: The family liked the Millpond cottage until they heard the traffic from the garden. Make a note of that, please.
    ladder:
    - Jot down that road noise bothered the viewers at Millpond.
    - 'Keep a memo: buyers say passing cars are loud at the little house.'
    - Note loud street at the house.
- id: c-38
  domain: retail
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: The customer has approved the proof for the restaurant menus. Please move that job to ready to print on the tracker.
    ladder:
    - Change the menu order's status to cleared for press.
    - The tracker entry for the diner's food lists should read signed off.
    - Mark menus approved.
  - text: The restaurant menus went out with the courier at noon. Can you set that job to dispatched on the tracker?
    ladder:
    - Change the menu order's status to shipped.
    - The tracker entry for the diner's food lists should say they've left the shop.
    - Mark menus sent.
  - text: The festival organisers are happy with the proof of their posters, so please show that job as ready to print.
    ladder:
    - Change the poster order's status to cleared for press.
    - The tracker entry for the event's wall adverts should read signed off.
    - Mark posters approved.
  - text: Our van has just left with the festival posters. Would you update the tracker so that job shows as dispatched?
    ladder:
    - Change the poster order's status to shipped.
    - The tracker entry for the event's wall adverts should say they've left the shop.
    - Mark posters sent.
- id: c-39
  domain: software-operations
  language: en
  action_kind: take_note
  tier: T3
  rivals:
  - text: The left lift at Corvane Tower squeals as its doors close. Nothing urgent, but please note it for the next service.
    ladder:
    - Jot down the squeaky doors on Corvane's left lift.
    - Keep a memo that the left-hand elevator is noisy when shutting.
    - Note door noise, left car.
  - text: I noticed the ceiling light flickering in the left lift at Corvane Tower. Could you add that to the engineer's notes?
    ladder:
    - Jot down the flickering lamp in Corvane's left lift.
    - Keep a memo that the left-hand elevator's bulb keeps blinking.
    - Note bad light, left car.
  - text: The porter at Corvane Tower says the doors of the right lift have begun to squeal. Make a note for our next visit.
    ladder:
    - Jot down the squeaky doors on Corvane's right lift.
    - Keep a memo that the right-hand elevator is noisy when shutting.
    - Note door noise, right car.
  - text: A tenant reported a flickering ceiling light in the right lift at Corvane Tower. Please note it so we bring a spare.
    ladder:
    - Jot down the flickering lamp in Corvane's right lift.
    - Keep a memo that the right-hand elevator's bulb keeps blinking.
    - Note bad light, right car.
- id: c-40
  domain: human-resources
  language: en
  action_kind: update_record
  tier: T2
  rivals:
  - text: Little Mateo will be coming to nursery on Fridays as well from next term. Please add that day to his enrolment record.
    ladder:
    - Put Fridays on Mateo's attendance pattern starting next term.
    - Amend Mateo's file with an extra session at the end of each week.
    - Add a day for Mateo.
  - text: Mateo's parents say he's stopped eating meat at home. Could you change his nursery record to vegetarian lunches?
    ladder:
    - Switch Mateo's meal preference to vegetarian on his profile.
    - Amend Mateo's file to show meat-free food.
    - Change Mateo's diet entry.
  - text: Saskia's mother has new working hours and needs Fridays at nursery from next term. Please update her enrolment record.
    ladder:
    - Put Fridays on Saskia's attendance pattern starting next term.
    - Amend Saskia's file with an extra session at the end of each week.
    - Add a day for Saskia.
  - text: The cook has Saskia down for the ordinary lunch, but her family is vegetarian. Can you correct her nursery record?
    ladder:
    - Switch Saskia's meal preference to vegetarian on her profile.
    - Amend Saskia's file to show meat-free food.
    - Change Saskia's diet entry.
